#pragma once

#include "solver/prover.h"

namespace tileproof::solver {

struct Suggestion {
    std::string edit;
    std::optional<Point> cell;
    Level level;
    Report report;
};

enum class Goal : std::uint8_t { Solvable, Unique };

/// What a level with this report should be brought to; nothing if it is there, or its verdict is not settled.
std::optional<Goal> goalFor(const Report& report);

/// Tries each single edit, the plainest first, and passes on those after which the goal is proved met. The
/// level's intended solution, if it has one, must then win and, for Goal::Unique, be the one plan. Locked cells
/// are left alone. It stops when `found` gives false; otherwise it gives the number of edits left unsettled.
int suggest(const Level& level, Goal goal, const Budget& budgetForEach,
            const std::function<bool(Suggestion)>& found);

}  // namespace tileproof::solver
