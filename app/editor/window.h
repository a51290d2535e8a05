#pragma once

#include <QQmlApplicationEngine>
#include <QQuickWindow>

#include "app/editor/theatre.h"

namespace tileproof::editor {

/// Shows the window of an Editor or a Player, which the engine owns. Null if the QML cannot be loaded.
QQuickWindow* openWindow(QQmlApplicationEngine& engine, Theatre& theatre);

}  // namespace tileproof::editor
