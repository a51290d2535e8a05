#pragma once

#include "core/games/sokoban/floor.h"

namespace tileproof::sokoban {

/// The parts into which some boxes cut the floor. Here a wall is a square too, the one after the last, and is
/// solid.
class Regions {
public:
    static constexpr int kSolid = 0;
    static constexpr int kPlayers = 1;

    explicit Regions(const Floor& floor);

    [[nodiscard]] const Floor& floor() const { return floor_; }
    [[nodiscard]] CellAddress beside(CellAddress square, unsigned side) const { return beside_[square][side]; }

    void survey(const Word* boxes, CellAddress player);

    /// kSolid, kPlayers, or a higher number for a region that the player is shut out of.
    [[nodiscard]] int at(CellAddress square) const { return regions_[square]; }
    [[nodiscard]] int count() const { return count_; }
    /// The first square of the player's region, which stands for all of it.
    [[nodiscard]] CellAddress home() const { return home_; }
    [[nodiscard]] int freeSquares() const { return free_; }
    [[nodiscard]] int reachedSquares() const { return reached_; }

private:
    int fill(CellAddress first);

    const Floor& floor_;
    std::vector<std::array<std::int16_t, 4>> beside_;
    /// As `regions_` is before any box is put down.
    std::vector<std::int16_t> bare_;
    std::vector<std::int16_t> regions_;
    std::vector<std::int16_t> open_;
    int count_ = 0;
    CellAddress home_ = 0;
    int free_ = 0;
    int reached_ = 0;
};

}  // namespace tileproof::sokoban
