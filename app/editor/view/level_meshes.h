#pragma once

// Meshes that are made from a level or a line of play.

#include "app/drawing/pieces.h"
#include "core/game/trail.h"

namespace tileproof::editor {

/// Some cells of a level, tiles and actors; all of them if `cells` is null.
Mesh levelMesh(const Level& level, const std::vector<Point>* cells = nullptr);
Mesh decalMesh(const Pieces& pieces, const Terrain& terrain, std::span<const Decal> decals);
/// Their parts that never rest.
Mesh movingDecalMesh(const Pieces& pieces, const Terrain& terrain, std::span<const Decal> decals, float seconds);
/// Dotted arcs.
Mesh linkMesh(const Pieces& pieces, const Terrain& terrain, const std::vector<Link>& links);
/// A ribbon with arrowheads, `aside` from the middle of its cells so that two can show at once.
Mesh trailMesh(const Terrain& terrain, const Trail& trail, const QColor& colour, float aside);

}  // namespace tileproof::editor
