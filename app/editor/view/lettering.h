#pragma once

// The words that are drawn over the 3D view, where they stay sharp and upright.

#include <QColor>
#include <QVariant>

#include "app/editor/view/camera.h"
#include "app/editor/view/choreography.h"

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

// A tag has a `text`, a `colour` and a `pixel`, and a `name` if it is a unit's.
QVariantList tagsOf(const Camera& camera, const Relief& relief, const std::vector<Badge>& badges);
QVariantList tagsOf(const Camera& camera, const std::vector<Prop>& props);
/// None while cells are too small to hold them.
QVariantList tagsOf(const Camera& camera, const Relief& relief, const std::vector<Decal>& decals);

/// Its `name`, `kind`, `cost`, `power` and `state`, and the `colour` of its drawing.
QVariantMap faceOf(const Face& face, std::string_view piece);
/// Each with its `pixel`, its `size` in pixels and its `tilt`.
QVariantList facesOf(const Camera& camera, const std::vector<Prop>& props);

}  // namespace tileproof::editor
