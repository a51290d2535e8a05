#pragma once

// The drawings of tiles and actors, built from the data in qml/pieces. docs/architecture.md lists its shapes.

#include <optional>
#include <string_view>

#include "app/drawing/mesh.h"
#include "core/level/terrain.h"

namespace tileproof {

/// A part of a piece that never rests.
struct Motion {
    Mesh mesh;
    /// Cells to the north that two copies of it slide each second, degrees that it spins, or how far it ripples.
    float slide = 0;
    float spin = 0;
    float wave = 0;
};

/// Drawn facing north, with the middle of its base at the origin.
struct Piece {
    Mesh mesh;
    /// Of a tile.
    QColor top;
    QColor side;
    /// Of its label or its links.
    QColor tint;
    /// Stands straight on a slope.
    bool upright = false;
    bool hops = false;
    bool rolls = false;
    bool glows = false;
    /// Its body is a stack of rings, which its mesh leaves out.
    bool coils = false;
    /// A tile off which things slide, not step.
    bool carries = false;
    /// It is lifted over what lies between.
    bool flies = false;
    std::optional<Motion> motion;
};

/// Throws if there is none.
const Piece& pieceNamed(std::string_view name);
/// Its moving part at some time.
Mesh movingMesh(const Piece& piece, float seconds);
/// With its rings and its moving part, for a still picture.
Mesh wholeMesh(const Piece& piece);
Mesh wholeMesh(const Look& look);

}  // namespace tileproof
