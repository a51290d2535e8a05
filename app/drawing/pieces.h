#pragma once

// The drawings of tiles and actors, built from JSON that each game owns. docs/drawings.md has its format.

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <QImage>
#include "app/drawing/mesh.h"
#include "core/grid/terrain.h"

namespace tileproof {

class Game;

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
    /// If it is made of pixels: those, and how high they stand.
    QImage sprite;
    float height = 0;
};

/// Pieces by their names.
class Pieces {
public:
    /// A name that `json` lacks is looked up in `others`, if given.
    Pieces(std::string_view json, const Pieces* others);

    /// Both throw if there is none.
    [[nodiscard]] const std::shared_ptr<const Piece>& share(std::string_view name) const;
    const Piece& operator[](std::string_view name) const { return *share(name); }

private:
    std::map<std::string, std::shared_ptr<const Piece>, std::less<>> own_;
    const Pieces* others_;
};

/// Those that belong to no game: the table, the editor's marks, and the effects of events.
const Pieces& commonPieces();
/// The game's own and the common ones. They last as long as the game, and games that look alike share them.
const Pieces& piecesOf(const Game& game);

/// Its moving part at some time.
Mesh movingMesh(const Piece& piece, float seconds);
/// With its rings and its moving part, for a still picture.
Mesh wholeMesh(const Piece& piece);
Mesh wholeMesh(const Pieces& pieces, const Look& look);

}  // namespace tileproof
