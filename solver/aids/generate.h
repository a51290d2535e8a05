#pragma once

#include "solver/prover.h"

namespace tileproof::solver {

struct Generated {
    /// With its solution, and a numbered title.
    Level level;
    Report report;
};

/// Mutates a playable level into longer ones that are unique with at least two deeds, each with a plan of its
/// own, keeping the locked cells. It goes on until `found` gives false or it is cancelled.
///
/// All its budgets count states, not time, so the level and the seed alone decide the sequence.
void generate(const Level& start, std::uint32_t seed, unsigned threads, const std::stop_token& cancel,
              const std::function<bool(Generated)>& found);

}  // namespace tileproof::solver
