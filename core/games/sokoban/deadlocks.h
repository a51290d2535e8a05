#pragma once

#include "core/games/sokoban/floor.h"

namespace tileproof::sokoban {

/// Tells where a box must not be pushed.
class Deadlocks {
public:
    explicit Deadlocks(const Floor& floor);

    /// Whether even a lone box could go on from there to a goal.
    [[nodiscard]] bool isLive(Seat seat) const { return pushesToGoal_[seat] != Floor::kNever; }

    /// Whether a box is one of a group that can never move, with one of them off its goal.
    [[nodiscard]] bool isFrozenOffGoal(const Word* boxes, Seat box) const {
        return isHeld(box, [boxes](Seat other) { return hasBox(boxes, other); }) && isInFrozenGroup(boxes, box);
    }

private:
    /// Held along both axes: by a wall, by dead squares on both sides, or by a box that `holds`.
    template <class Holds>
    [[nodiscard]] bool isHeld(Seat seat, const Holds& holds) const {
        const auto along = [&](unsigned axis) {
            return (barredAxes_[seat] >> axis & 1U) != 0 || holds(floor_[seat].beside[axis]) ||
                   holds(floor_[seat].beside[axis + 2]);
        };
        return along(0) && along(1);
    }
    [[nodiscard]] bool isInFrozenGroup(const Word* boxes, Seat box) const;

    const Floor& floor_;
    std::vector<int> pushesToGoal_;
    std::vector<std::uint8_t> barredAxes_;
};

}  // namespace tileproof::sokoban
