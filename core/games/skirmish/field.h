#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/games/skirmish/catalogue.h"

namespace tileproof::skirmish {

/// y * 8 + x, whatever the board's width, so that ids sort in reading order.
using CellId = std::uint8_t;
/// A bit for each CellId.
using Cells = std::uint64_t;

inline constexpr int kCellCount = kMaxSide * kMaxSide;

constexpr CellId idOf(Point cell) {
    return static_cast<CellId>((cell.y * kMaxSide) + cell.x);
}
constexpr Point pointOf(CellId cell) {
    return {cell % kMaxSide, cell / kMaxSide};
}
constexpr Cells only(CellId cell) {
    return Cells{1} << cell;
}
constexpr bool has(Cells cells, CellId cell) {
    return (cells & only(cell)) != 0;
}

/// The geometry of a battle, which no move changes.
class Field {
public:
    explicit Field(const Level& level);

    [[nodiscard]] Cells open() const { return open_; }
    [[nodiscard]] bool isDiagonal() const { return isDiagonal_; }
    /// The open cells a step away, in the order that breaks the hard enemy's ties.
    [[nodiscard]] std::span<const CellId> steps(CellId cell) const { return cells_[cell].steps; }
    [[nodiscard]] Cells beside(CellId cell) const { return cells_[cell].beside; }
    /// What a unit there can strike. It is mutual: these are also the cells that it can be struck from.
    [[nodiscard]] Cells reach(CellId cell, bool hasBow) const {
        return hasBow ? cells_[cell].inBowRange : cells_[cell].beside;
    }
    /// In steps, as if there were no walls.
    [[nodiscard]] int distance(CellId one, CellId other) const;
    /// Doubled, to be whole.
    [[nodiscard]] int distanceToCentre(CellId cell) const { return cells_[cell].toCentre; }

private:
    struct Cell {
        std::vector<CellId> steps;
        Cells beside = 0;
        Cells inBowRange = 0;
        int toCentre = 0;
    };

    bool isDiagonal_;
    Cells open_ = 0;
    std::array<Cell, kCellCount> cells_;
};

}  // namespace tileproof::skirmish
