#pragma once

#include <string>
#include <vector>

#include "solver/report.h"

namespace tileproof::solver {

/// Each includes the ones before it.
enum class Requirement : std::uint8_t { Solvable, Unique, Tight };

struct Compliance {
    enum class Outcome : std::uint8_t { Met, Missed, Unsettled };

    Outcome outcome = Outcome::Met;
    /// Why it is not met.
    std::string reason;
};

Compliance assess(const Level& level, const Report& report, Requirement requirement);

/// What is idle and not listed under `decoys`.
std::vector<std::string> unlistedIdle(const Level& level, const Report& report);
/// The same, with where each is.
std::vector<Offer> idleOffers(const Level& level, const Report& report);

}  // namespace tileproof::solver
