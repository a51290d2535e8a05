#pragma once

#include <QQmlApplicationEngine>
#include <QQuickWindow>

#include "app/editor/level_host.h"

namespace tileproof::editor {

/// Shows the window of an Editor or a Player, which the engine owns. Null if the QML cannot be loaded.
QQuickWindow* openWindow(QQmlApplicationEngine& engine, LevelHost& host);

}  // namespace tileproof::editor
