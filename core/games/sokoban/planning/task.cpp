#include "core/games/sokoban/planning/task.h"

#include "core/rules/interruption.h"

namespace tileproof::sokoban {
namespace {

std::vector<char> liveSquaresOf(const Floor& floor, const Boxes& starts) {
    const std::vector<int> pushes = floor.distancesTo(floor.goals(), Way::Forward);
    const std::vector<int> pulls = floor.distancesTo(floor.addressesOf(starts.data()), Way::Backward);
    std::vector<char> live(floor.size());
    for (const CellAddress square : floor.addresses())
        live[square] = pushes[square] != Floor::kNever && pulls[square] != Floor::kNever ? 1 : 0;
    return live;
}

}  // namespace

Task::Task(const Floor& floor, Way way, const Position& start)
    : floor_(floor),
      way_(way),
      start_(start),
      goals_(squaresWhere(floor, [&](CellAddress square) { return floor[square].isGoal; })),
      live_(liveSquaresOf(floor, start.boxes)),
      regions_(floor),
      undoings_(regions_, otherWay(), live_) {}

std::vector<Position> Task::roots(Way way) const {
    if (way == Way::Forward) return {start_};
    Regions regions(floor_);
    regions.survey(goals_.data(), *std::ranges::find_if(floor_.addresses(), [this](CellAddress square) {
                       return !floor_[square].isGoal;
                   }));
    std::vector<Position> roots(regions.count(), {goals_});
    for (const CellAddress square : floor_.addresses()) {
        if (!floor_[square].isGoal) roots[regions.at(square) - Regions::kPlayers].player = square;
    }
    return roots;
}

std::vector<int> Task::distancesTo(CellAddress end, Boxes others) {
    Interruption::check();
    if (!hasBox(others.data(), end)) toggleBox(others.data(), end);
    std::vector<BoxMove> moves;
    unsigned tried = 0;
    for (unsigned side = 0; side < 4; ++side) {
        const CellAddress player = floor_[end].beside[side];
        if (player == kNoAddress || hasBox(others.data(), player) || (tried >> side & 1U) != 0) continue;
        regions_.survey(others.data(), player);
        undoings_.list(end, moves);
        for (unsigned other = 0; other < 4; ++other)
            tried |= regions_.at(regions_.beside(end, other)) == Regions::kPlayers ? 1U << other : 0;
    }
    std::vector<int> distances(floor_.size(), Floor::kNever);
    for (const BoxMove& move : moves) {
        if (distances[move.to] == Floor::kNever || move.length < distances[move.to])
            distances[move.to] = move.length;
    }
    distances[end] = 0;
    return distances;
}

}  // namespace tileproof::sokoban
