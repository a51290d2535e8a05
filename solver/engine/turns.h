#pragma once

#include "solver/engine/budget_tracker.h"

namespace tileproof::solver {

/// Shares the tracker's effort between a main search and a side one. The main search has a head start, in which it
/// settles a small level alone.
class Turns {
public:
    explicit Turns(const BudgetTracker& tracker);

    /// To be asked before each round. `share` is the side search's, from 0 to 1.
    bool isSidesTurn(double share);

private:
    const BudgetTracker& tracker_;
    std::uint64_t statesAtStart_;
    double askedAt_;
    double startedAt_;
    bool isHeadStart_ = true;
    /// The effort that is due to the side search.
    double credit_ = 0;
    bool isSides_ = false;
};

}  // namespace tileproof::solver
