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

/// Some moves of a line of play, from 1.
struct Stretch {
    int first = 0;
    int last = -1;

    [[nodiscard]] bool contains(int move) const { return move >= first && move <= last; }
};

/// A ribbon that keeps to the right of its cells, so that the way there and the way back lie side by side, and
/// `aside` further so that two trails can show at once. Outside the stretch it is thin and pale, and has no
/// arrowheads.
Mesh trailMesh(const Terrain& terrain, const Trail& trail, const QColor& colour, float aside, Stretch strong);

}  // namespace tileproof::editor
