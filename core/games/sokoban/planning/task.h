#pragma once

#include "core/games/sokoban/planning/feature_search.h"

namespace tileproof::sokoban {

/// A level as it is searched one way: pushing the boxes from their starts to the goals, or pulling them back.
class Task {
public:
    Task(const Floor& floor, Way way, const Position& start);

    [[nodiscard]] const Floor& floor() const { return floor_; }
    [[nodiscard]] Way way() const { return way_; }
    [[nodiscard]] Way otherWay() const { return way_ == Way::Forward ? Way::Backward : Way::Forward; }
    /// The boxes, before and after.
    [[nodiscard]] const Boxes& sources() const { return way_ == Way::Forward ? start_.boxes : goals_; }
    [[nodiscard]] const Boxes& ends() const { return way_ == Way::Forward ? goals_ : start_.boxes; }
    /// Where a search that goes one way begins: the start, or the win with the player in each region.
    [[nodiscard]] std::vector<Position> roots(Way way) const;
    [[nodiscard]] CellAddress firstPlayer() const { return start_.player; }
    /// By square, whether it is on some lone box's way from a start to a goal.
    [[nodiscard]] const std::vector<char>& live() const { return live_; }

    /// By square, the moves that take a box from there to `end` past some `others`, or Floor::kNever.
    std::vector<int> distancesTo(CellAddress end, Boxes others);
    /// Squares visited so far.
    [[nodiscard]] std::int64_t work() const { return undoings_.work(); }

private:
    const Floor& floor_;
    Way way_;
    Position start_;
    Boxes goals_;
    std::vector<char> live_;
    Regions regions_;
    BoxMoves undoings_;
};

/// The squares that a test holds for.
template <class Test>
Boxes squaresWhere(const Floor& floor, Test test) {
    Boxes squares(floor.pages().count());
    for (const CellAddress square : floor.addresses()) {
        if (test(square)) toggleBox(squares.data(), square);
    }
    return squares;
}

inline int countShared(const Boxes& one, const Boxes& other) {
    int count = 0;
    for (std::size_t page = 0; page < one.size(); ++page) count += std::popcount(one[page] & other[page]);
    return count;
}

}  // namespace tileproof::sokoban
