#pragma once

#include "solver/report.h"

namespace tileproof::solver {

/// A rough guide from 1 to 10, by the deeds of the plan and the size of the search; nothing if no solution is
/// known. docs/design-aids.md says how well it agrees with authors.
std::optional<double> estimateDifficulty(const Report& report);

}  // namespace tileproof::solver
