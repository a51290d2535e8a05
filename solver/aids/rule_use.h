#pragma once

// Which lines of a designer's own rules a level uses. A line fires when it changes something or gives a command.

#include "core/game/level.h"
#include "solver/report.h"

namespace tileproof::solver {

/// The numbers of lines, in order. Each list is proved, or else is missing.
struct RuleUse {
    /// Those that fire in every solution. It is also missing if no solution is known.
    std::optional<Plan> needed;
    /// Those that fire in no position that play can reach.
    std::optional<Plan> unused;
};

/// `report` is the level's own. Each of the two lists has the whole budget. A built-in game has neither.
RuleUse ruleUseOf(const Level& level, const Report& report, const Budget& budget);

}  // namespace tileproof::solver
