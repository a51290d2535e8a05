#pragma once

// A report in words, the same on the command line and in the editor.

#include <string>

#include "solver/report.h"

namespace tileproof::solver {

/// The deeds of one solution that another does without.
std::vector<std::string> deedsOnlyIn(const Solution& one, const Solution& other);

/// One sentence that says what the verdict claims.
std::string claimOf(const Report& report);
/// "7 moves, in 5 ways". The report must have a solution.
std::string lengthOf(const Report& report);
/// The report must have judged an intended solution.
std::string intendedOf(const Report& report);

}  // namespace tileproof::solver
