#pragma once

// These throw if the solver contradicts itself; see solver/fault.h.

#include <functional>

#include "solver/report.h"

namespace tileproof::solver {

struct Options {
    /// By default, the one that suits the game.
    std::optional<Algorithm> algorithm;
    Budget budget;
    bool findIdle = false;
    /// Called with what is proved so far: at a first solution, and as `check` goes on to uniqueness and idle
    /// pieces.
    std::function<void(const Report&)> onInterim;
    /// Whether part of the budget may go to any solution, and from that to the verdict, when a shortest solution is
    /// slow to come.
    bool settlesForAny = true;
};

/// A shortest solution only: the verdict is `solvable`, `unsolvable` or `unknown`. The level must be playable.
Report solve(const Level& level, const Options& options = {});

/// How to win from the middle of a game.
struct Continuation {
    /// If not, the budget ended first.
    bool isSettled = false;
    /// Shortest, unless that was slow to come; none if the game can no longer be won.
    std::optional<std::vector<Move>> moves;
};

Continuation continueFrom(const Level& level, std::span<const Move> played, const Budget& budget);

/// The full verdict. The level must be playable.
Report check(const Level& level, const Options& options = {});

}  // namespace tileproof::solver
