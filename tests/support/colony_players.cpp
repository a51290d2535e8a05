#include "tests/support/colony_players.h"

#include <fmt/format.h>

#include "core/game/listing.h"

namespace tileproof::test {
namespace {

using namespace colony;

template <class Choose>
Ending play(const Level& level, Choose choose) {
    constexpr int kMostTurns = 1000;
    const ColonyRules rules(level);
    SilentSink sink;
    State state = rules.start(sink);
    int turns = 0;
    while (state.status == Status::Playing && turns < kMostTurns)
        rules.apply(state, choose(rules, state, ++turns), sink);
    return {state.status, turns};
}

}  // namespace

Ending playByWaiting(const Level& level) {
    return play(level, [](const ColonyRules&, const State&, int) { return moveOf({}); });
}

Ending playMindlessly(const Level& level, Dice& dice) {
    return play(level, [&](const ColonyRules& rules, const State& state, int) {
        std::vector<Move> moves;
        rules.listMoves(state, moves);
        std::erase_if(moves, [](Move move) { return static_cast<Verb>(cellOrderOf(move).verb) != Verb::Spread; });
        return moves.empty() ? moveOf({}) : moves[dice.below(moves.size())];
    });
}

Ending playByScript(const Level& level, std::string_view script) {
    Level scripted = level;
    readListing(splitLines(script), scripted);
    const Land land(level);
    const Commander commander(land, kPlayer, scriptOf(scripted).lines);
    return play(level, [&](const ColonyRules&, const State& state, int turn) {
        return moveOf(commander.choose(land, state.tiles, turn));
    });
}

std::string steadyPlay(int strength) {
    return fmt::format("attack with {0}\nforage with 8\nadvance with {0}", strength);
}

}  // namespace tileproof::test
