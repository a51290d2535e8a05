#pragma once

#include <map>

#include "core/games/sokoban/floor.h"

namespace tileproof::sokoban {

/// Tells where a box must not be pushed.
class Deadlocks {
public:
    Deadlocks(const Floor& floor, std::size_t boxes);

    /// Whether even a lone box could go on from there to a goal.
    [[nodiscard]] bool isLive(Seat seat) const { return pushesToGoal_[seat] != Floor::kNever; }

    /// Whether a box is one of a group that can never move, and so keeps the level from being won.
    [[nodiscard]] bool isFatallyFrozen(const Word* boxes, Seat box) {
        return isHeld(box, [boxes](Seat other) { return hasBox(boxes, other); }) && isInFatalGroup(boxes, box);
    }

private:
    /// Goals, and the squares from which alone they can be filled.
    struct Demand {
        std::vector<Word> sources;
        int goals = 0;
    };

    /// Held along both axes: by a wall, by dead squares on both sides, or by a box that `holds`.
    template <class Holds>
    [[nodiscard]] bool isHeld(Seat seat, const Holds& holds) const {
        const auto along = [&](unsigned axis) {
            return (barredAxes_[seat] >> axis & 1U) != 0 || holds(floor_[seat].beside[axis]) ||
                   holds(floor_[seat].beside[axis + 2]);
        };
        return along(0) && along(1);
    }
    [[nodiscard]] bool isInFatalGroup(const Word* boxes, Seat box);
    [[nodiscard]] bool starvesGoals(const Word* boxes, std::span<const Seat> group);
    [[nodiscard]] std::vector<Demand> demandsPast(std::span<const Seat> group) const;

    const Floor& floor_;
    std::vector<int> pushesToGoal_;
    std::vector<std::uint8_t> barredAxes_;
    /// Whether goals are to be watched: each must be filled, and there are not too many.
    bool watchesGoals_;
    /// For each frozen group met so far.
    std::map<std::vector<Seat>, std::vector<Demand>> demands_;
    std::vector<Seat> sortedGroup_;
};

}  // namespace tileproof::sokoban
