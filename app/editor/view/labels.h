#pragma once

// The words that are drawn over the 3D view, where they stay sharp and upright.

#include <QColor>

#include "app/editor/support/row_model.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/poses.h"

namespace tileproof::editor {

/// The shapes that a ray can meet.
struct Relief {
    Terrain terrain;
    Grid<int> stackHeights;
};

/// A few words that float over a cell.
struct Badge {
    QString text;
    QColor colour;
    Point cell;
};

/// Words at a pixel of the view.
struct MapLabel {
    QPointF pixel;
    QString text;
    QColor colour;
    /// Of the unit or cell that it belongs to; a badge has none.
    QString name;
};

/// A figure's inscription.
struct CardLabel {
    QString middle;
    QString topLeft;
    QString topRight;
    QString bottomLeft;
    QString bottomRight;
    QString spoken;
    bool dimmed = false;
    /// That of its drawing.
    QColor colour;
    /// For a card on the map: its middle and size in pixels, and its angle in degrees.
    QPointF pixel;
    QSizeF size;
    qreal tilt = 0;
};

/// The roles are named as the members are.
ListOf<MapLabel> mapLabelList();
ListOf<CardLabel> cardLabelList();

/// Numbers on decals, while cells are large enough to hold them; then badges; then the names of units.
std::vector<MapLabel> mapLabelsOf(const Pieces& pieces, const Camera& camera, const Relief& relief,
                                  const std::vector<Decal>& decals, const std::vector<Badge>& badges,
                                  const std::vector<Pose>& poses);
/// In a corner of each tile, while cells are large enough to hold them.
std::vector<MapLabel> elevationLabelsOf(const Camera& camera, const Terrain& terrain);
CardLabel cardLabelOf(const Inscription& text, const Piece& piece);
std::vector<CardLabel> cardLabelsOf(const Camera& camera, const std::vector<Pose>& poses);

}  // namespace tileproof::editor
