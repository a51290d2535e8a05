#pragma once

// The ways in which a level can be won.

#include "solver/report.h"

namespace tileproof::solver {

struct MinimalPlan {
    /// A shortest solution with this plan.
    Solution solution;
    /// The pieces that it disturbs and the tools that it uses, as "block@3,4" and "match", in order of their names.
    std::vector<std::string> pieces;
};

struct MinimalPlans {
    /// Those with the same pieces stand together, and the longest plan comes first.
    std::vector<MinimalPlan> plans;
    /// Whether it is proved that there are no others.
    bool areAll = false;
    /// The deeds that all of those listed have.
    Plan shared;
};

inline constexpr std::size_t kMostPlans = 20;

/// Up to kMostPlans, or as many as the budget finds. Those of the report are always among them.
MinimalPlans minimalPlansOf(const Level& level, const Report& report, const Budget& budget);

struct CoarserGrain {
    /// As `unique-by` spells it.
    std::string name;
    bool isJustAWalk = false;
};

/// The next coarser grain under which the level is proved unique, if there is one.
std::optional<CoarserGrain> uniqueGrainOf(const Level& level, const Budget& budget);

}  // namespace tileproof::solver
