#include "core/games/sokoban/corrals.h"

namespace tileproof::sokoban {

Corrals::Corrals(const Floor& floor, const Deadlocks& deadlocks, bool fillsEveryGoal)
    : floor_(floor), deadlocks_(deadlocks), fillsEveryGoal_(fillsEveryGoal) {}

const Word* Corrals::mostUrgent(const Word* boxes, Seat player, Exits& exits) {
    const int pages = floor_.pages().count();
    reached_.assign(pages, 0);
    toggleBox(reached_.data(), player);
    open_.assign(1, player);
    for (std::size_t next = 0; next < open_.size(); ++next) {
        for (const Seat seat : floor_[open_[next]].beside) {
            if (seat == kNoSeat || hasBox(boxes, seat) || hasBox(reached_.data(), seat)) continue;
            toggleBox(reached_.data(), seat);
            open_.push_back(seat);
        }
    }

    tried_ = reached_;
    std::optional<int> fewest;
    for (int page = 0; page < pages; ++page) {
        while (const Spots left = floor_.pages().spotsOn(page) & ~boxes[page] & ~tried_[page]) {
            exits.tick();
            const auto pushes = grow(boxes, (page * kSpots) + std::countr_zero(left));
            for (int index = 0; index < pages; ++index) tried_[index] |= corral_[index];
            if (!pushes || (fewest && *fewest <= *pushes)) continue;
            fewest = pushes;
            best_ = corral_;
        }
    }
    return fewest ? best_.data() : nullptr;
}

void Corrals::takeIn(Seat seat) {
    if (seat == kNoSeat || hasBox(corral_.data(), seat)) return;
    toggleBox(corral_.data(), seat);
    open_.push_back(seat);
}

std::optional<int> Corrals::grow(const Word* boxes, Seat first) {
    corral_.assign(reached_.size(), 0);
    open_.clear();
    takeIn(first);
    int pushes = 0;
    bool isUnfinished = false;
    // Floor goes first, as it may settle what a box would otherwise take in more for.
    for (std::size_t nextFloor = 0, nextBox = 0; nextBox < open_.size();) {
        if (nextFloor < open_.size()) {
            const Seat seat = open_[nextFloor++];
            if (hasBox(boxes, seat)) continue;
            isUnfinished |= fillsEveryGoal_ && floor_[seat].isGoal;
            for (const Seat beside : floor_[seat].beside) takeIn(beside);
        } else if (const Seat seat = open_[nextBox++]; hasBox(boxes, seat)) {
            const auto more = pushesOf(boxes, seat);
            if (!more) return std::nullopt;
            pushes += *more;
            isUnfinished |= !floor_[seat].isGoal;
        }
    }
    return isUnfinished ? std::optional(pushes) : std::nullopt;
}

std::optional<int> Corrals::pushesOf(const Word* boxes, Seat box) {
    int pushes = 0;
    for (unsigned way = 0; way < 4; ++way) {
        const Seat pusher = floor_[box].beside[way ^ 2U];
        const Seat target = floor_[box].beside[way];
        if (pusher == kNoSeat || target == kNoSeat || !deadlocks_.isLive(target)) continue;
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
