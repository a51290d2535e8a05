#include "core/games/sokoban/planning/spelling.h"

namespace tileproof::sokoban {
namespace {

/// A shortest walk.
std::vector<Move> walkTo(CellAddress end, const Floor& floor, const SokobanRules::State& state) {
    constexpr Move kNone = 4;
    std::vector<Move> onward(floor.size(), kNone);
    std::vector open{end};
    for (std::size_t next = 0; next < open.size(); ++next) {
        for (Move side = 0; side < 4; ++side) {
            const CellAddress other = floor[open[next]].beside[side];
            if (other == kNoAddress || other == end || onward[other] != kNone || hasBox(state.boxes.data(), other))
                continue;
            onward[other] = side ^ 2U;
            open.push_back(other);
        }
    }
    std::vector<Move> moves;
    for (CellAddress square = state.player; onward[square] != kNone; square = floor[square].beside[onward[square]])
        moves.push_back(onward[square]);
    return moves;
}

/// A box, and the directions that it is pushed in.
std::pair<CellAddress, std::vector<unsigned>> pushesTo(const Position& next, const Floor& floor,
                                                       const SokobanRules::State& state) {
    Regions before(floor);
    before.survey(state.boxes.data(), state.player);
    Regions after(floor);
    after.survey(next.boxes.data(), next.player);
    BoxMoves boxMoves(before, Way::Forward, std::vector<char>(floor.size(), 1));
    for (const CellAddress box : floor.addressesOf(state.boxes.data())) {
        if (hasBox(next.boxes.data(), box) && next.boxes != state.boxes) continue;
        std::vector<BoxMove> moves;
        boxMoves.list(box, moves);
        for (const BoxMove& move : moves) {
            if (hasBox(next.boxes.data(), move.to) && after.at(move.player) == Regions::kPlayers &&
                (move.to == box || !hasBox(state.boxes.data(), move.to)))
                return {box, boxMoves.directionsOf(move)};
        }
    }
    throw std::logic_error("the solver found a path that the rules refuse");
}

}  // namespace

std::vector<Move> movesThrough(std::span<const Position> path, const SokobanRules& rules,
                               SokobanRules::State state) {
    const Floor& floor = rules.floor();
    std::vector<Move> moves;
    SilentSink sink;
    for (const Position& next : path.subspan(1)) {
        auto [box, pushes] = pushesTo(next, floor, state);
        for (const unsigned push : pushes) {
            std::vector<Move> steps = walkTo(floor[box].beside[push ^ 2U], floor, state);
            steps.push_back(push);
            for (const Move step : steps) rules.apply(state, step, sink);
            moves.insert(moves.end(), steps.begin(), steps.end());
            if (state.status == Status::Won) return moves;
            box = floor[box].beside[push];
        }
    }
    return moves;
}

}  // namespace tileproof::sokoban
