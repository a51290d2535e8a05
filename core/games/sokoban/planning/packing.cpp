#include "core/games/sokoban/planning/packing.h"

namespace tileproof::sokoban {
namespace {

/// A square is a doorway if the way round it is longer than this.
constexpr int kLongestWayRound = 8;

bool isWithin(const Boxes& some, const Boxes& all) {
    for (std::size_t page = 0; page < some.size(); ++page) {
        if ((some[page] & ~all[page]) != 0) return false;
    }
    return true;
}

bool isDoorway(const Floor& floor, CellAddress square) {
    std::vector<CellAddress> sides;
    std::ranges::remove_copy(floor[square].beside, std::back_inserter(sides), kNoAddress);
    if (sides.empty()) return false;
    std::vector<int> steps(floor.size(), Floor::kNever);
    steps[square] = steps[sides.front()] = 0;
    std::vector open{sides.front()};
    for (std::size_t next = 0; next < open.size() && steps[open[next]] < kLongestWayRound; ++next) {
        for (const CellAddress other : floor[open[next]].beside) {
            if (other == kNoAddress || steps[other] != Floor::kNever) continue;
            steps[other] = steps[open[next]] + 1;
            open.push_back(other);
        }
    }
    return std::ranges::any_of(sides, [&](CellAddress side) { return steps[side] == Floor::kNever; });
}

}  // namespace

Packing::Packing(Task& task, std::vector<Boxes> order, bool prefersLongMoves, std::pmr::memory_resource& memory)
    : task_(task),
      floor_(task.floor()),
      order_(std::move(order)),
      prefersLongMoves_(prefersLongMoves),
      none_(floor_.pages().count()),
      packed_(task.ends()),
      doorways_(squaresWhere(floor_, [this](CellAddress square) { return isDoorway(floor_, square); })),
      deadlocks_(floor_, floor_.goals().size()),
      corrals_(floor_, deadlocks_, true),
      matching_(floor_, floor_.addressesOf(task.ends().data()), task.way()),
      trial_(floor_, memory) {
    for (const Boxes& step : order_) std::ranges::transform(step, packed_, packed_.begin(), std::bit_or());
    findDeadlines(task);
    findHindrances(task);
}

void Packing::findDeadlines(Task& task) {
    deadlines_.assign(floor_.size(), order_.empty() ? static_cast<int>(floor_.goals().size()) : 0);
    for (std::size_t step = 1; step < order_.size(); ++step) {
        const Boxes& before = order_[step - 1];
        const int count = countShared(order_[step], order_[step]);
        if (count == countShared(before, before)) continue;
        floor_.forEachBox(order_[step].data(), [&](CellAddress end) {
            if (hasBox(before.data(), end)) return;
            const std::vector<int> distances = task.distancesTo(end, before);
            for (const CellAddress square : floor_.addresses()) {
                if (distances[square] != Floor::kNever) deadlines_[square] = std::max(deadlines_[square], count);
            }
        });
    }
}

void Packing::findHindrances(Task& task) {
    hindered_.assign(floor_.size(), none_);
    hindering_ = hindered_;
    floor_.forEachBox(task.ends().data(), [&](CellAddress end) {
        // An end beside one that is tried would say much the same.
        const auto isTried = [&](CellAddress other) {
            return other != kNoAddress && other < end && hasBox(task.ends().data(), other);
        };
        if (std::ranges::any_of(floor_[end].beside, isTried)) return;
        const std::vector<int> alone = task.distancesTo(end, none_);
        for (const CellAddress square : floor_.addresses()) {
            if (task.live()[square] == 0 || hasBox(task.ends().data(), square)) continue;
            Boxes obstacle = none_;
            toggleBox(obstacle.data(), square);
            const std::vector<int> past = task.distancesTo(end, obstacle);
            for (const CellAddress other : floor_.addresses()) {
                if (other == square || alone[other] == Floor::kNever || past[other] != Floor::kNever ||
                    hasBox(hindered_[square].data(), other))
                    continue;
                toggleBox(hindered_[square].data(), other);
                toggleBox(hindering_[other].data(), square);
            }
        }
    });
}

bool Packing::isMet(const Boxes& boxes, const Regions& regions) {
    return boxes == task_.ends() &&
           (task_.way() == Way::Forward || regions.at(task_.firstPlayer()) == Regions::kPlayers);
}

bool Packing::isDead(const Boxes& boxes, const Regions& regions, CellAddress box) {
    return task_.way() == Way::Forward &&
           (deadlocks_.isFatallyFrozen(boxes.data(), box) || trial_.isDead(regions, boxes.data(), box));
}

const Word* Packing::urgentBoxes(const Boxes& boxes, const Regions& regions) {
    if (matching_.costOf(boxes.data()) == Space::kHopeless) return none_.data();
    if (task_.way() == Way::Backward || regions.count() == 1) return nullptr;
    return corrals_.mostUrgent(boxes.data(), regions.home());
}

int Packing::stepsLeftFor(const Boxes& boxes) const {
    if (order_.empty()) return static_cast<int>(floor_.goals().size()) - countShared(boxes, task_.ends());
    return static_cast<int>(
        std::find_if(order_.rbegin(), order_.rend(), [&](const Boxes& step) { return isWithin(step, boxes); }) -
        order_.rbegin());
}

void Packing::assess(const Boxes& boxes, Standing& standing) const {
    standing.stepsLeft = stepsLeftFor(boxes);
    const Boxes& packed = order_.empty() ? task_.ends() : order_.rbegin()[standing.stepsLeft];
    standing.loose.resize(boxes.size());
    for (std::size_t page = 0; page < boxes.size(); ++page) standing.loose[page] = boxes[page] & ~packed[page];
    standing.counts.assign(floor_.goals().size() + 1, 0);
    standing.inDoorways = countShared(standing.loose, doorways_);
    standing.hindrances = 0;
    floor_.forEachBox(standing.loose.data(), [&](CellAddress box) {
        ++standing.counts[deadlines_[box]];
        standing.hindrances += countShared(hindered_[box], standing.loose);
    });
}

int Packing::lateOf(const Standing& standing) const {
    if (order_.empty()) return 0;
    const Boxes& packed = order_.rbegin()[standing.stepsLeft];
    const int count = countShared(packed, packed);
    int late = 0;
    int due = 0;
    for (int deadline = 0; deadline < std::ssize(standing.counts); ++deadline) {
        due += standing.counts[deadline];
        late = std::max(late, due - std::max(0, deadline - count));
    }
    return late;
}

int Packing::hindrancesAt(CellAddress square, const Boxes& loose) const {
    return countShared(hindered_[square], loose) + countShared(hindering_[square], loose);
}

Features Packing::featuresOf(const Boxes& boxes, const Regions& regions) {
    assess(boxes, with_);
    return {featureOf(lateOf(with_)),    featureOf(with_.stepsLeft),
            featureOf(regions.count()),  featureOf(with_.inDoorways),
            featureOf(with_.hindrances), featureOf(regions.freeSquares() - regions.reachedSquares())};
}

void Packing::judge(const Boxes& boxes, const Regions& /*regions*/, std::vector<BoxMove>& moves,
                    std::vector<Features>& features) {
    others_ = boxes;
    toggleBox(others_.data(), moves.front().from);
    assess(others_, without_);
    int lastDeadline = -1;
    int late = 0;
    for (const BoxMove& move : moves) {
        Features& after = features.emplace_back();
        toggleBox(others_.data(), move.to);
        if (hasBox(packed_.data(), move.to) && stepsLeftFor(others_) != without_.stepsLeft) {
            assess(others_, with_);
            after = {featureOf(lateOf(with_)), featureOf(with_.stepsLeft), 0, featureOf(with_.inDoorways),
                     featureOf(with_.hindrances)};
        } else {
            if (std::exchange(lastDeadline, deadlines_[move.to]) != deadlines_[move.to]) {
                ++without_.counts[lastDeadline];
                late = lateOf(without_);
                --without_.counts[lastDeadline];
            }
            after = {featureOf(late), featureOf(without_.stepsLeft), 0,
                     featureOf(without_.inDoorways + (hasBox(doorways_.data(), move.to) ? 1 : 0)),
                     featureOf(without_.hindrances + hindrancesAt(move.to, without_.loose))};
        }
        toggleBox(others_.data(), move.to);
        after[2] = featureOf(move.regions);
        after[5] = featureOf(move.shutOut);
        after.back() = featureOf(prefersLongMoves_ ? 255 - move.length : move.length);
    }
}

}  // namespace tileproof::sokoban
