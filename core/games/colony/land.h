#pragma once

// What never changes in a level, and the rules that both sides live by.

#include <algorithm>

#include "core/games/colony/state.h"

namespace tileproof::colony {

enum class Verb : std::uint8_t { Wait, Gather, Spread };

struct Action {
    Verb verb = Verb::Wait;
    Cell cell = 0;
};

/// What a spread would put in the field.
struct Muster {
    /// The side's ants near the tile, and the share of them that would go.
    int attackers = 0;
    int movers = 0;
    /// 0 for an empty tile.
    int defenders = 0;

    [[nodiscard]] bool wins() const { return attackers > defenders; }
};

/// Steps to a cell over all but rock.
using Distances = std::array<std::uint16_t, kCells>;
inline constexpr std::uint16_t kUnreachable = 0xFFFF;

class Land {
public:
    /// The level must have a hive for each side.
    explicit Land(const Level& level);

    /// All but rock, in reading order.
    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
    [[nodiscard]] Cell hiveOf(int side) const { return hives_[side]; }
    [[nodiscard]] Distances distancesTo(Cell goal) const;

    [[nodiscard]] static bool isBesideOwn(const Tiles& tiles, int side, Cell cell) {
        return std::ranges::any_of(kBeside, [&](int step) { return tiles[cell + step].owner == side; });
    }
    [[nodiscard]] Muster muster(const Tiles& tiles, int side, Cell cell) const;
    /// Why an action is refused; empty if it is not.
    [[nodiscard]] std::string_view objectionTo(const Tiles& tiles, int side, Action action) const;
    void act(Tiles& tiles, int side, Action action) const;

    /// The ants that each of a side's collecting tiles gains in the next sweep.
    [[nodiscard]] int birthRate(const Tiles& tiles, int side) const {
        return 1 + (tiles[hives_[side]].food / foodPerAnt_);
    }

    /// A sweep, which can be made any number of tiles at a time.
    class Sweep {
    public:
        Sweep(const Land& land, Tiles& tiles);

        /// Updates the tiles before a cell that are not yet done.
        void advanceTo(Cell end);

    private:
        void regrow(Cell cell);
        void feed(Cell cell);

        const Land& land_;
        Tiles& tiles_;
        std::array<int, kEnemy + 1> births_{};
        std::size_t next_ = 0;
    };

private:
    [[nodiscard]] int shareOf(const Tile& tile) const;

    std::vector<Cell> cells_;
    std::array<std::uint8_t, kCells> flags_{};
    std::array<Cell, kEnemy + 1> hives_{};
    int regrowth_;
    int harvest_;
    int foodPerAnt_;
    int starvation_;
    int share_;
    int brood_;
};

}  // namespace tileproof::colony
