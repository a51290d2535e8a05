#pragma once

#include <functional>

#include "solver/report.h"

namespace tileproof::solver {

struct Options {
    Algorithm algorithm = Algorithm::Bfs;
    Budget budget;
    bool findIdle = false;
    /// Called when the verdict is settled and the slower search for idle pieces is about to start.
    std::function<void(const Report&)> beforeIdle;
};

/// A shortest solution only: the verdict is `solvable`, `unsolvable` or `unknown`. The level must be playable.
Report solve(const Level& level, const Options& options = {});

/// The full verdict. The level must be playable.
Report check(const Level& level, const Options& options = {});

}  // namespace tileproof::solver
