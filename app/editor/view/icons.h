#pragma once

#include <QQuickImageProvider>

#include "core/game/game.h"

namespace tileproof::editor {

QString iconId(const Level& level, const Brush& brush);
QString iconId(const Game& game, const ToolSpec& tool);
/// A whole level's id holds its text, so a picture can never be stale. It is empty for a huge level.
QString iconId(const Level& level);

/// Draws the palette's and inventory's pictures from the same meshes as the 3D view.
/// It is asked for an iconId, a slash and the camera's quarter.
class IconProvider final : public QQuickImageProvider {
public:
    IconProvider() : QQuickImageProvider(QQuickImageProvider::Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

}  // namespace tileproof::editor
