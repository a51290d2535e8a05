#pragma once

// Holds the engine that searches a PuzzleScript level to the plain one that plays it.

#include <fmt/format.h>

#include "core/game/game.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/run/rules.h"

namespace tileproof::test {

/// The level with every change of an object as a deed, so that equal deeds mean equal boards.
inline Level countingEverything(Level level) {
    std::string names;
    for (const auto& actor : level.game().spec().actors) names += (names.empty() ? "" : " ") + actor.name;
    level.setProperty("counts", names);
    level.removeProperty("ignores");
    level.setProperty("unique-by", "steps");
    return level;
}

/// Plays the moves on both engines, leaving out those that would end the level. Says where the engines first differ
/// in a move's deeds, or in how many moves win, and is empty if they never do. Throws Unprovable on meeting chance.
inline std::string engineDifference(const Level& level, std::span<const Move> wanted) {
    using puzzlescript::PuzzleRules;
    const auto space = level.game().play().space(level, {});
    PuzzleRules rules(level);
    SilentSink silence;
    PuzzleRules::State state = rules.start(silence);
    if (state.status != Status::Playing) return space->startStatus() == state.status ? "" : "the start differs";

    std::vector<Move> all;
    rules.listMoves(state, all);
    std::vector<Move> moves;
    std::vector<std::pair<std::vector<Deed>, int>> plain;
    for (const Move move : wanted) {
        PuzzleRules::State next = state;
        DeedSink sink;
        rules.apply(next, move % all.size(), sink);
        if (next.status != Status::Playing) continue;
        const auto wins = std::ranges::count_if(all, [&](Move other) {
            PuzzleRules::State tried = state;
            rules.apply(tried, other, silence);
            return tried.status == Status::Won;
        });
        moves.push_back(move % all.size());
        plain.emplace_back(sink.deeds, wins);
        state = std::move(next);
    }

    struct WinCounter final : SuccessorSink {
        WinCounter() : SuccessorSink({}) {}
        void add(const Successor& successor) override { wins += successor.wins ? 1 : 0; }
        void tick() override {}
        int wins = 0;
    };
    const SearchMode mode{.wantsDeeds = true};
    space->setMode(mode);
    const std::vector<PathStep> steps = space->trace(moves);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        WinCounter counter;
        space->expand(Way::Forward, steps[index].at.key.data(), steps[index].at.mask, counter);
        if (!std::ranges::is_permutation(steps[index].deeds, plain[index].first))
            return fmt::format("the deeds of move {} differ", index + 1);
        if (counter.wins != plain[index].second || (counter.wins > 0 && space->startStatus() != Status::Playing))
            return fmt::format("the wins before move {} differ", index + 1);
    }
    return "";
}

}  // namespace tileproof::test
