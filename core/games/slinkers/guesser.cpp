#include "core/games/slinkers/guesser.h"

namespace tileproof::slinkers {
namespace {

constexpr int kMostClimbs = 60;
/// In steps. A tool costs more than a climb, so that it is spent only where nothing else will do.
constexpr int kClimbCost = 16;
constexpr int kToolCost = 20;

}  // namespace

void Guesser::reach(CellId cell, int climbs) {
    if (climbs >= climbs_[cell]) return;
    climbs_[cell] = static_cast<std::uint8_t>(climbs);
    open_[climbs].push_back(cell);
}

int Guesser::climbsToFlag(const State& state, CellId walker) {
    climbs_.assign(board_.size().area(), kMostClimbs);
    open_.resize(kMostClimbs);
    for (std::vector<CellId>& cells : open_) cells.clear();
    if (walker != kNowhere) reach(walker, 0);
    for (const Body& body : std::span(state.bodies).first(roster_.count(Kind::Slinker))) {
        if (body.inPlay()) reach(body.cell, 0);
    }
    for (int climbs = 0; climbs < climbs_[flag_]; ++climbs) {
        while (!open_[climbs].empty()) {
            const CellId cell = open_[climbs].back();
            open_[climbs].pop_back();
            if (climbs_[cell] < climbs) continue;
            const Board::Cell& tile = board_[cell];
            const BodyId top = state.tops[cell];
            const int feet = state.solidHeightOf(cell) - (top < roster_.count(Kind::Slinker) ? 1 : 0);
            for (const Direction way : kDirections) {
                const CellId next = tile.beside[indexOf(way)];
                if (next == kNowhere) continue;
                const int halves = board_[next].shape.edge(opposite(way)) - tile.shape.edge(way) +
                                   (2 * (state.solidHeightOf(next) - feet));
                reach(next, climbs + std::max(0, (halves + 1) / 2));
            }
            if (tile.nextTeleport != kNowhere) reach(tile.nextTeleport, climbs);
        }
    }
    return climbs_[flag_];
}

Guess Guesser::guess(const State& state, CellId walker, int steps) {
    const int climbs = climbsToFlag(state, walker);
    Guess guess{steps + (kClimbCost * climbs)};
    unsigned stage = climbs;
    for (int code = 0; code < tool::kCount; ++code) {
        guess.distance += kToolCost * (roster_.mostOf(code) - state.tools[code]);
        guess.hasTools |= state.tools[code] > 0;
        stage = (stage * (roster_.mostOf(code) + 1)) + state.tools[code];
    }
    guess.stage = static_cast<int>(stage % (1U << 30U));

    facts_.assign(1, walker);
    for (std::uint32_t id = 0; const Body& body : state.bodies) {
        const std::uint32_t what = body.inPlay() ? 1U + typeOf(body.species) + (64U * body.depth) : 0x8000U + id;
        if (body.kind() != Kind::Anvil && body.kind() != Kind::Spring && body.kind() != Kind::Flag)
            facts_.push_back(what << 16U | body.cell);
        ++id;
    }
    guess.facts = facts_;
    return guess;
}

}  // namespace tileproof::slinkers
