#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/games/slinkers/catalogue.h"

namespace tileproof::slinkers {

/// A cell by its place in reading order.
using CellId = std::uint16_t;
inline constexpr CellId kNowhere = 0xFFFF;

/// The tiles of a level, which no move changes, laid out for the rules to look up.
class Board {
public:
    struct Cell : Tile {
        bool present = false;
        /// kNowhere where there is no tile.
        std::array<CellId, 4> beside{kNowhere, kNowhere, kNowhere, kNowhere};
        /// The next teleport of this colour, wrapping round.
        CellId nextTeleport = kNowhere;

        /// Whether it sets going an actor of that kind that rests alone on it.
        [[nodiscard]] bool canStart(Kind kind) const {
            return surface == Surface::Moving ? canBeCarried(kind) : shape.downhill && isBall(kind);
        }
    };

    explicit Board(const Level& level);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] CellId idOf(Point point) const { return static_cast<CellId>(size_.indexOf(point)); }
    [[nodiscard]] Point pointOf(CellId cell) const { return size_.pointAt(cell); }
    const Cell& operator[](CellId cell) const { return cells_[cell]; }

    /// In reading order.
    [[nodiscard]] std::span<const CellId> tiles() const { return tiles_; }
    /// The moving and sloping tiles, in reading order: those that can start a resting actor.
    [[nodiscard]] std::span<const CellId> restlessTiles() const { return restlessTiles_; }
    [[nodiscard]] bool has(Surface surface) const;

private:
    void linkTeleports();

    Size size_;
    std::vector<Cell> cells_;
    std::vector<CellId> tiles_;
    std::vector<CellId> restlessTiles_;
};

}  // namespace tileproof::slinkers
