#pragma once

#include "solver/aids/blame.h"
#include "solver/aids/plans.h"

namespace tileproof::solver {

/// Why a level has its verdict. What does not apply, or was not settled, is empty.
struct Explanation {
    /// In sentences.
    std::string text;

    std::vector<Point> cells;
    Survey survey;

    MinimalPlans plans;
    std::optional<CoarserGrain> uniqueBy;
};

/// `report` is the level's own. Each part has the whole budget, and `onPart` is told as each is done.
Explanation explain(const Level& level, const Report& report, const Budget& budget,
                    const std::function<void(const Explanation&)>& onPart = {});

}  // namespace tileproof::solver
