#pragma once

#include <array>

#include "core/games/colony/catalogue.h"
#include "core/rules/rules.h"

namespace tileproof::colony {

/// Cells are numbered on the largest map with a border of rock, so that every cell has eight neighbours.
using Cell = int;
inline constexpr int kStride = kMaxSide + 2;
inline constexpr int kCells = kStride * kStride;

inline constexpr std::array kBeside{-kStride, -1, 1, kStride};
inline constexpr std::array kNear{-kStride - 1, -kStride, -kStride + 1, -1, 1, kStride - 1, kStride, kStride + 1};

constexpr Cell cellOf(Point point) {
    return ((point.y + 1) * kStride) + point.x + 1;
}

constexpr Point pointOf(Cell cell) {
    return {(cell % kStride) - 1, (cell / kStride) - 1};
}

/// In play a tile has ants exactly when it has an owner.
struct Tile {
    char type = kRock;
    std::uint8_t owner = kNobody;
    std::uint8_t ants = 0;
    std::uint8_t food = 0;

    bool operator==(const Tile&) const = default;
};

using Tiles = std::array<Tile, kCells>;

struct State {
    Tiles tiles;
    /// The turn to be played, as the script counts it.
    int turn = 1;
    /// 0 if there is no limit.
    int turnsLeft = 0;
    Status status = Status::Playing;
};

Tiles tilesOf(const Level& level);
int populationOf(const Tiles& tiles, int owner);

}  // namespace tileproof::colony
