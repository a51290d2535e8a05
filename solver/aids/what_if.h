#pragma once

#include "solver/prover.h"

namespace tileproof::solver {

/// What an edit does to a level's verdict. The first that applies is given.
enum class Outcome : std::uint8_t { Unsettled, Breaks, Unique, Solvable, Multiple, Longer, Shorter, Same };

/// `before` is the report on the level as it was; a level that was not playable has an empty one.
Outcome outcomeOf(const Report& before, const Level& edited, const Budget& budget);

/// For trying many small edits of a level whose own check took so many states.
Budget budgetForVariants(std::uint64_t states, const std::stop_token& cancel);

}  // namespace tileproof::solver
