#pragma once

#include <map>

#include "core/games/sokoban/floor.h"

namespace tileproof::sokoban {

/// Tells where a box must not be pushed.
class Deadlocks {
public:
    Deadlocks(const Floor& floor, std::size_t boxes);

    /// Whether even a lone box could go on from there to a goal.
    [[nodiscard]] bool isLive(CellAddress address) const { return pushesToGoal_[address] != Floor::kNever; }

    /// Whether a box is one of a group that can never move, and so keeps the level from being won.
    [[nodiscard]] bool isFatallyFrozen(const Word* boxes, CellAddress box) {
        return isHeld(box, [boxes](CellAddress other) { return hasBox(boxes, other); }) &&
               isInFatalGroup(boxes, box);
    }

private:
    /// Goals, and the squares from which alone they can be filled.
    struct Demand {
        std::vector<Word> sources;
        int goals = 0;
    };

    /// Held along both axes: by a wall, by dead squares on both sides, or by a box that `holds`.
    template <class Holds>
    [[nodiscard]] bool isHeld(CellAddress address, const Holds& holds) const {
        const auto along = [&](unsigned axis) {
            return (blockedAxes_[address] >> axis & 1U) != 0 || holds(floor_[address].beside[axis]) ||
                   holds(floor_[address].beside[axis + 2]);
        };
        return along(0) && along(1);
    }
    [[nodiscard]] bool isInFatalGroup(const Word* boxes, CellAddress box);
    [[nodiscard]] bool starvesGoals(const Word* boxes, std::span<const CellAddress> group);
    [[nodiscard]] std::vector<Demand> demandsPast(std::span<const CellAddress> group) const;

    const Floor& floor_;
    std::vector<int> pushesToGoal_;
    std::vector<std::uint8_t> blockedAxes_;
    /// Whether goals are to be watched: each must be filled, and there are not too many.
    bool watchesGoals_;
    /// For each frozen group met so far.
    std::map<std::vector<CellAddress>, std::vector<Demand>> demands_;
    std::vector<CellAddress> sortedGroup_;
};

}  // namespace tileproof::sokoban
