#pragma once

// The drawings of tiles and actors, built from the data in qml/pieces. docs/architecture.md lists its shapes.

#include <string_view>

#include "app/editor/drawing/mesh.h"

namespace tileproof::editor {

/// Drawn facing north, with the middle of its base at the origin.
struct Piece {
    Mesh mesh;
    /// Of a tile, whose mesh lies on its top.
    QColor top;
    QColor side;
    /// Stands straight on a slope.
    bool upright = false;
    bool hops = false;
    bool rolls = false;
    bool glows = false;
};

/// Throws std::out_of_range if nothing draws that look.
const Piece& pieceNamed(std::string_view name);

}  // namespace tileproof::editor
