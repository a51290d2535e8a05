#include "core/games/sokoban/deadlocks.h"

namespace tileproof::sokoban {

Deadlocks::Deadlocks(const Floor& floor)
    : floor_(floor), pushesToGoal_(floor.distancesTo(floor.goals(), Way::Forward)), barredAxes_(floor.size()) {
    for (const Seat seat : floor.seats()) {
        for (const unsigned axis : {0U, 1U}) {
            const Seat one = floor[seat].beside[axis];
            const Seat other = floor[seat].beside[axis + 2];
            if (one == kNoSeat || other == kNoSeat || (!isLive(one) && !isLive(other)))
                barredAxes_[seat] |= 1U << axis;
        }
    }
}

/// Finds a group in which each box is held by the floor or by another of the group. None can be the first to move
/// without losing, so one off its goal means no win. Leaving boxes out of the group can only miss a deadlock.
bool Deadlocks::isInFrozenGroup(const Word* boxes, Seat box) const {
    std::array<Seat, 24> group{box};
    std::size_t size = 1;
    const auto isBox = [boxes](Seat seat) { return hasBox(boxes, seat); };
    const auto inGroup = [&](Seat seat) { return std::ranges::count(std::span(group).first(size), seat) > 0; };
    for (std::size_t next = 0; next < size; ++next) {
        for (const Seat other : floor_[group[next]].beside) {
            if (size < group.size() && other != kNoSeat && isBox(other) && !inGroup(other) && isHeld(other, isBox))
                group[size++] = other;
        }
    }
    for (std::size_t next = 0; next < size;) {
        if (isHeld(group[next], inGroup)) {
            ++next;
        } else {
            group[next] = group[--size];
            next = 0;
        }
    }
    return std::ranges::any_of(std::span(group).first(size), [&](Seat seat) { return !floor_[seat].isGoal; });
}

}  // namespace tileproof::sokoban
