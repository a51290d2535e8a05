#include "core/games/sokoban/planning/unpacking.h"

namespace tileproof::sokoban {

Unpacking::Unpacking(Task& task)
    : task_(task), count_(countShared(task.ends(), task.ends())), supplies_(task.floor().size()) {
    const Floor& floor = task.floor();
    for (const CellAddress square : floor.addresses()) {
        if (task.live()[square] == 0) continue;
        const std::vector<int> distances = task.distancesTo(square, Boxes(floor.pages().count()));
        floor.forEachBox(task.sources().data(), [&](CellAddress source) {
            supplies_[square] += distances[source] != Floor::kNever && !hasBox(task.ends().data(), source) ? 1 : 0;
        });
    }
}

bool Unpacking::isMet(const Boxes& boxes, const Regions& /*regions*/) {
    return countShared(boxes, task_.sources()) == countShared(boxes, boxes);
}

Features Unpacking::featuresOf(const Boxes& boxes, const Regions& regions) {
    return {0,
            featureOf(countShared(boxes, boxes)),
            featureOf(regions.count()),
            featureOf(countShared(boxes, task_.ends())),
            0,
            featureOf(regions.freeSquares() - regions.reachedSquares())};
}

void Unpacking::judge(const Boxes& boxes, const Regions& regions, std::vector<BoxMove>& moves,
                      std::vector<Features>& features) {
    const CellAddress box = moves.front().from;
    const int left = countShared(boxes, boxes);
    const int othersOnEnds = countShared(boxes, task_.ends()) - (hasBox(task_.ends().data(), box) ? 1 : 0);
    Boxes reached(boxes.size());
    std::optional<BoxMove> nearest;
    for (const BoxMove& move : moves) {
        if (!hasBox(task_.sources().data(), move.to) || hasBox(task_.ends().data(), move.to) ||
            hasBox(reached.data(), move.to))
            continue;
        toggleBox(reached.data(), move.to);
        if (!nearest) nearest = move;
    }
    // Each box that is packed after this one needs a source of its own too.
    if (nearest && countShared(reached, reached) >= std::min(count_ - left + 1, supplies_[box])) {
        std::array<int, 4> around{};
        for (unsigned side = 0; side < 4; ++side) around[side] = regions.at(regions.beside(box, side));
        std::ranges::sort(around);
        const auto joined =
            std::ranges::unique(around).begin() - around.begin() - (around[0] == Regions::kSolid ? 1 : 0);
        nearest->to = kNoAddress;
        moves.assign(1, *nearest);
        features.push_back({0, featureOf(left - 1), featureOf(regions.count() + 1 - static_cast<int>(joined)),
                            featureOf(othersOnEnds), 0, 0, 0, featureOf(nearest->length)});
        return;
    }
    for (const BoxMove& move : moves) {
        features.push_back({0, featureOf(left), featureOf(move.regions),
                            featureOf(othersOnEnds + (hasBox(task_.ends().data(), move.to) ? 1 : 0)), 0,
                            featureOf(move.shutOut), 0, featureOf(move.length)});
    }
}

}  // namespace tileproof::sokoban
