#pragma once

#include <QQmlApplicationEngine>
#include <QQuickWindow>

#include "app/editor/editor.h"

namespace tileproof::editor {

/// Shows an editor's window, which the engine owns. Null if the QML cannot be loaded.
QQuickWindow* openWindow(QQmlApplicationEngine& engine, Editor& editor);

}  // namespace tileproof::editor
