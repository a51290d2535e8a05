#include "core/games/sokoban/deadlocks.h"

namespace tileproof::sokoban {
namespace {

// These keep what is remembered of frozen groups to a few megabytes.
constexpr std::size_t kMostWatched = 8192;
constexpr std::size_t kMostGroups = 1500;

}  // namespace

Deadlocks::Deadlocks(const Floor& floor, std::size_t boxes)
    : floor_(floor),
      pushesToGoal_(floor.distancesTo(floor.goals(), Way::Forward)),
      blockedAxes_(floor.size()),
      watchesGoals_(boxes == floor.goals().size() && boxes * floor.size() <= kMostWatched) {
    for (const CellAddress address : floor.addresses()) {
        for (const unsigned axis : {0U, 1U}) {
            const CellAddress one = floor[address].beside[axis];
            const CellAddress other = floor[address].beside[axis + 2];
            if (one == kNoAddress || other == kNoAddress || (!isLive(one) && !isLive(other)))
                blockedAxes_[address] |= 1U << axis;
        }
    }
}

/// Finds a group in which each box is held by the floor or by another of the group. None can be the first to move
/// without losing, so one off its goal means no win. Leaving boxes out of the group can only miss a deadlock.
bool Deadlocks::isInFatalGroup(const Word* boxes, CellAddress box) {
    std::array<CellAddress, 24> group{box};
    std::size_t size = 1;
    const auto isBox = [boxes](CellAddress address) { return hasBox(boxes, address); };
    const auto inGroup = [&](CellAddress address) {
        return std::ranges::count(std::span(group).first(size), address) > 0;
    };
    for (std::size_t next = 0; next < size; ++next) {
        for (const CellAddress other : floor_[group[next]].beside) {
            if (size < group.size() && other != kNoAddress && isBox(other) && !inGroup(other) &&
                isHeld(other, isBox))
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
    const std::span frozen = std::span(group).first(size);
    return std::ranges::any_of(frozen, [&](CellAddress address) { return !floor_[address].isGoal; }) ||
           (watchesGoals_ && size > 0 && starvesGoals(boxes, frozen));
}

/// A frozen group is as good as a wall. Goals that boxes can then reach only from certain squares need as many
/// boxes on those squares.
bool Deadlocks::starvesGoals(const Word* boxes, std::span<const CellAddress> group) {
    sortedGroup_.assign(group.begin(), group.end());
    std::ranges::sort(sortedGroup_);
    auto known = demands_.find(sortedGroup_);
    if (known == demands_.end()) {
        if (demands_.size() == kMostGroups) return false;
        known = demands_.emplace(sortedGroup_, demandsPast(group)).first;
    }
    return std::ranges::any_of(known->second, [boxes](const Demand& demand) {
        int supply = 0;
        for (std::size_t page = 0; page < demand.sources.size(); ++page)
            supply += std::popcount(demand.sources[page] & boxes[page]);
        return supply < demand.goals;
    });
}

std::vector<Deadlocks::Demand> Deadlocks::demandsPast(std::span<const CellAddress> group) const {
    std::vector<Demand> demands;
    for (const CellAddress& goal : floor_.goals()) {
        if (std::ranges::count(group, goal) > 0) continue;
        const std::vector<int> pushes = floor_.distancesTo({&goal, 1}, Way::Forward, group);
        Demand demand{std::vector<Word>(floor_.pages().count())};
        for (const CellAddress address : floor_.addresses()) {
            if (pushes[address] == Floor::kNever) continue;
            toggleBox(demand.sources.data(), address);
            // Whatever can reach a goal among the sources can reach this one, so it has no other sources.
            demand.goals += floor_[address].isGoal ? 1 : 0;
        }
        if (std::ranges::count(demands, demand.sources, &Demand::sources) == 0)
            demands.push_back(std::move(demand));
    }
    return demands;
}

}  // namespace tileproof::sokoban
