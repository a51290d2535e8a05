#pragma once

#include "core/rules/space.h"

namespace tileproof::solver {

/// Counts of solutions stop here.
inline constexpr std::uint64_t kMostSolutions = std::numeric_limits<std::uint64_t>::max();

constexpr std::uint64_t saturatingSum(std::uint64_t one, std::uint64_t other) {
    return one > kMostSolutions - other ? kMostSolutions : one + other;
}
constexpr std::uint64_t saturatingProduct(std::uint64_t one, std::uint64_t other) {
    return other != 0 && one > kMostSolutions / other ? kMostSolutions : one * other;
}

/// Filled in as a search goes, so that all of it is true even if the search is stopped.
struct Findings {
    /// No solution is shorter.
    int lowerBound = 0;
    /// The best known.
    std::optional<std::vector<Move>> solution;
    /// No longer solution is of interest, so a search may pass over any. It may be lowered between rounds.
    int longest = std::numeric_limits<int>::max();
    /// How many solutions are shortest.
    std::optional<std::uint64_t> count;
};

}  // namespace tileproof::solver
