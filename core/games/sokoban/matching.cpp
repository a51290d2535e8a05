#include "core/games/sokoban/matching.h"

namespace tileproof::sokoban {
namespace {

constexpr int kMostEnds = 48;
constexpr int kFar = 1 << 28;
constexpr int kNobody = -1;

}  // namespace

Matching::Matching(const Floor& floor, std::span<const CellAddress> ends, Way way)
    : floor_(floor), ends_(static_cast<int>(ends.size())), isMatched_(ends_ > 0 && ends_ <= kMostEnds) {
    const std::size_t width = isMatched_ ? ends.size() : 1;
    distances_.resize(floor.size() * width);
    for (std::size_t end = 0; end < width; ++end) {
        const std::vector<int> column = floor.distancesTo(isMatched_ ? ends.subspan(end, 1) : ends, way);
        for (const CellAddress address : floor.addresses())
            distances_[(address * width) + end] = column[address] == Floor::kNever ? kFar : column[address];
    }
}

std::size_t Matching::bytesFor(const Floor& floor, std::size_t ends) {
    return floor.size() * sizeof(int) * (ends <= kMostEnds ? ends + 1 : 1);
}

int Matching::costOf(const Word* boxes) {
    const std::size_t width = isMatched_ ? ends_ : 1;
    rows_.clear();
    floor_.forEachBox(boxes, [&](CellAddress box) { rows_.push_back(&distances_[box * width]); });
    int cost = 0;
    if (!isMatched_) {
        for (const int* const row : rows_) cost = std::min(kFar, cost + *row);
        return cost == kFar ? Space::kHopeless : cost;
    }
    boxPrices_.assign(rows_.size(), 0);
    // The extra end holds the box that is being assigned.
    endPrices_.assign(ends_ + 1, 0);
    owners_.assign(ends_ + 1, kNobody);
    cameFrom_.resize(ends_);
    for (int box = 0; box < std::ssize(rows_); ++box) {
        if (!assign(box)) return Space::kHopeless;
    }
    for (int end = 0; end < ends_; ++end) cost += owners_[end] == kNobody ? 0 : rows_[owners_[end]][end];
    return cost;
}

bool Matching::assign(int box) {
    slack_.assign(ends_ + 1, kFar);
    isVisited_.assign(ends_ + 1, 0);
    int end = ends_;
    owners_[end] = box;
    while (owners_[end] != kNobody) {
        isVisited_[end] = 1;
        const int owner = owners_[end];
        int nearest = ends_;
        int step = kFar;
        for (int other = 0; other < ends_; ++other) {
            if (isVisited_[other] != 0) continue;
            if (const int cost = rows_[owner][other] - boxPrices_[owner] - endPrices_[other];
                cost < slack_[other]) {
                slack_[other] = cost;
                cameFrom_[other] = end;
            }
            if (slack_[other] < step) {
                step = slack_[other];
                nearest = other;
            }
        }
        if (step > kFar / 2) return false;
        for (int other = 0; other <= ends_; ++other) {
            if (isVisited_[other] != 0) {
                boxPrices_[owners_[other]] += step;
                endPrices_[other] -= step;
            } else {
                slack_[other] -= step;
            }
        }
        end = nearest;
    }
    for (; end != ends_; end = cameFrom_[end]) owners_[end] = owners_[cameFrom_[end]];
    return true;
}

}  // namespace tileproof::sokoban
