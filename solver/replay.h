#pragma once

#include "solver/report.h"

namespace tileproof::solver {

/// What came of playing some moves as the playtest would.
struct Replay {
    /// Only if every move was accepted and the level is won.
    std::optional<Solution> solution;
    std::size_t accepted = 0;
    Status status = Status::Playing;
    /// Why a move was refused or the level lost.
    std::string reason;
};

/// A long replay counts against the budget, and throws Stopped as a search does. `use` is that of the level's
/// space.
Replay replay(const Level& level, std::span<const Move> moves, const MemoryUse& use, BudgetTracker& tracker);

/// For moves that a search found. Throws std::logic_error unless they win.
Solution replayWin(const Level& level, std::span<const Move> moves, const MemoryUse& use, BudgetTracker& tracker);

}  // namespace tileproof::solver
