#include "core/games/sokoban/planning/corral_trial.h"

namespace tileproof::sokoban {
namespace {

/// A trial that goes on longer is given up.
constexpr std::uint32_t kMostPositions = 80;

}  // namespace

CorralTrial::CorralTrial(const Floor& floor, std::pmr::memory_resource& memory)
    : floor_(floor),
      regions_(floor),
      deadlocks_(floor, 0),
      tried_(floor, memory),
      isTriedDead_(&memory),
      seen_(floor, memory) {}

void CorralTrial::gather(const Regions& regions, CellAddress first, bool spreads) {
    zone_.assign(floor_.pages().count(), 0);
    toggleBox(zone_.data(), first);
    squares_.assign(1, first);
    for (std::size_t next = 0; next < squares_.size(); ++next) {
        if (!spreads && regions.at(squares_[next]) == Regions::kSolid) continue;
        for (const CellAddress other : floor_[squares_[next]].beside) {
            if (other == kNoAddress || regions.at(other) == Regions::kPlayers || hasBox(zone_.data(), other))
                continue;
            toggleBox(zone_.data(), other);
            squares_.push_back(other);
        }
    }
}

bool CorralTrial::isDead(const Regions& regions, const Word* boxes, CellAddress box) {
    if (regions.count() == 1) return false;
    for (unsigned side = 0; side < 4; ++side) {
        const CellAddress square = regions.beside(box, side);
        if (regions.at(square) <= Regions::kPlayers) continue;
        gather(regions, square, false);
        if (isZoneDead(boxes, regions.home())) return true;
    }
    gather(regions, box, true);
    const auto isShutOut = [&](CellAddress square) { return regions.at(square) != Regions::kSolid; };
    return std::ranges::any_of(squares_, isShutOut) && isZoneDead(boxes, regions.home());
}

bool CorralTrial::isZoneDead(const Word* boxes, CellAddress player) {
    boxes_ = zone_;
    for (std::size_t page = 0; page < boxes_.size(); ++page) boxes_[page] &= boxes[page];
    regions_.survey(boxes_.data(), player);
    work_ += regions_.freeSquares();
    const auto [number, isNew] = tried_.insert(boxes_, regions_.home());
    if (isNew) isTriedDead_.push_back(!canOpen(player));
    return isTriedDead_[number];
}

bool CorralTrial::canOpen(CellAddress player) {
    seen_.clear();
    open_ = boxes_;
    open_.push_back(player);
    for (std::size_t next = 0; next < open_.size(); next += boxes_.size() + 1) {
        std::copy_n(&open_[next], boxes_.size(), boxes_.begin());
        regions_.survey(boxes_.data(), static_cast<CellAddress>(open_[next + boxes_.size()]));
        work_ += regions_.freeSquares();
        if (regions_.count() == 1 || floor_.areAllOnGoals(boxes_.data()) || seen_.size() == kMostPositions)
            return true;
        if (seen_.insert(boxes_, regions_.home()).second) addPushes();
    }
    return false;
}

void CorralTrial::addPushes() {
    floor_.forEachBox(boxes_.data(), [this](CellAddress box) {
        for (unsigned side = 0; side < 4; ++side) {
            const CellAddress to = regions_.beside(box, side ^ 2U);
            if (regions_.at(regions_.beside(box, side)) != Regions::kPlayers ||
                regions_.at(to) == Regions::kSolid || !deadlocks_.isLive(to))
                continue;
            open_.insert(open_.end(), boxes_.begin(), boxes_.end());
            Word* const next = &open_[open_.size() - boxes_.size()];
            toggleBox(next, box);
            toggleBox(next, to);
            if (deadlocks_.isFatallyFrozen(next, to)) {
                open_.resize(open_.size() - boxes_.size());
                continue;
            }
            if (!hasBox(zone_.data(), to)) toggleBox(next, to);
            open_.push_back(box);
        }
    });
}

}  // namespace tileproof::sokoban
