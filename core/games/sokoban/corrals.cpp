#include "core/games/sokoban/corrals.h"

namespace tileproof::sokoban {

Corrals::Corrals(const Floor& floor, const Deadlocks& deadlocks, bool fillsEveryGoal)
    : floor_(floor), deadlocks_(deadlocks), fillsEveryGoal_(fillsEveryGoal) {}

const Word* Corrals::mostUrgent(const Word* boxes, CellAddress player) {
    const int pages = floor_.pages().count();
    reached_.assign(pages, 0);
    toggleBox(reached_.data(), player);
    open_.assign(1, player);
    for (std::size_t next = 0; next < open_.size(); ++next) {
        for (const CellAddress address : floor_[open_[next]].beside) {
            if (address == kNoAddress || hasBox(boxes, address) || hasBox(reached_.data(), address)) continue;
            toggleBox(reached_.data(), address);
            open_.push_back(address);
        }
    }

    tried_ = reached_;
    std::optional<int> fewest;
    for (int page = 0; page < pages; ++page) {
        while (const CellMask left = floor_.pages().cellsOn(page) & ~boxes[page] & ~tried_[page]) {
            const auto pushes = grow(boxes, (page * kPageCells) + std::countr_zero(left));
            work_.add(std::ssize(open_) + pages);
            for (int index = 0; index < pages; ++index) tried_[index] |= corral_[index];
            if (!pushes || (fewest && *fewest <= *pushes)) continue;
            fewest = pushes;
            best_ = corral_;
        }
    }
    return fewest ? best_.data() : nullptr;
}

void Corrals::takeIn(CellAddress address) {
    if (address == kNoAddress || hasBox(corral_.data(), address)) return;
    toggleBox(corral_.data(), address);
    open_.push_back(address);
}

std::optional<int> Corrals::grow(const Word* boxes, CellAddress first) {
    corral_.assign(reached_.size(), 0);
    open_.clear();
    takeIn(first);
    int pushes = 0;
    bool isUnfinished = false;
    // Floor goes first, as it may settle what a box would otherwise take in more for.
    for (std::size_t nextFloor = 0, nextBox = 0; nextBox < open_.size();) {
        if (nextFloor < open_.size()) {
            const CellAddress address = open_[nextFloor++];
            if (hasBox(boxes, address)) continue;
            isUnfinished |= fillsEveryGoal_ && floor_[address].isGoal;
            for (const CellAddress beside : floor_[address].beside) takeIn(beside);
        } else if (const CellAddress address = open_[nextBox++]; hasBox(boxes, address)) {
            const auto more = pushesOf(boxes, address);
            if (!more) return std::nullopt;
            pushes += *more;
            isUnfinished |= !floor_[address].isGoal;
        }
    }
    return isUnfinished ? std::optional(pushes) : std::nullopt;
}

std::optional<int> Corrals::pushesOf(const Word* boxes, CellAddress box) {
    int pushes = 0;
    for (unsigned way = 0; way < 4; ++way) {
        const CellAddress pusher = floor_[box].beside[way ^ 2U];
        const CellAddress target = floor_[box].beside[way];
        if (pusher == kNoAddress || target == kNoAddress || !deadlocks_.isLive(target)) continue;
        if (hasBox(boxes, target) && hasBox(corral_.data(), target)) continue;
        if (!hasBox(reached_.data(), pusher)) {
            takeIn(pusher);
        } else if (hasBox(reached_.data(), target)) {
            return std::nullopt;
        } else {
            takeIn(target);
            pushes += hasBox(boxes, target) ? 0 : 1;
        }
    }
    return pushes;
}

}  // namespace tileproof::sokoban
