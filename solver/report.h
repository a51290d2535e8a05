#pragma once

// What the solver can say of a level. docs/verdicts.md defines each word. A field that is empty was not asked
// for, does not apply, or was not settled within the budget.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/searcher.h"

namespace tileproof::solver {

enum class Verdict : std::uint8_t { Unsolvable, Unique, Multiple, Solvable, Unknown };

constexpr std::string_view nameOf(Verdict verdict) {
    return std::array<std::string_view, 5>{"unsolvable", "unique", "multiple", "solvable",
                                           "unknown"}[static_cast<int>(verdict)];
}

enum class Intended : std::uint8_t { Ok, Fails, Bypassed };

constexpr std::string_view nameOf(Intended intended) {
    return std::array<std::string_view, 3>{"ok", "fails", "bypassed"}[static_cast<int>(intended)];
}

/// Moves that have been replayed to a win through the playtest's rules.
struct Solution {
    std::vector<Move> moves;
    std::string text;
    Plan plan;
    /// The plan in words, in the order first done.
    std::vector<std::string> deeds;
};

struct Report {
    Verdict verdict = Verdict::Unknown;
    std::uint64_t states = 0;
    /// Of those, the ones that went to finding a shortest solution.
    std::uint64_t statesToSolve = 0;
    double seconds = 0;
    std::optional<Limit> cutShortBy;
    /// Why no budget could settle it, if its play depends on chance or on time.
    std::optional<std::string> whyUnprovable;
    int lowerBound = 0;
    /// As Space::startsSolved.
    bool startsSolved = false;

    std::optional<Solution> solution;
    bool optimal = false;
    std::optional<std::uint64_t> shortestCount;

    /// For `unique` and `multiple`.
    std::optional<Solution> minimal;
    /// For `multiple`.
    std::optional<Solution> alternative;

    std::optional<Intended> intended;
    std::string whyIntendedFails;
    std::optional<Solution> bypass;

    std::optional<std::vector<std::string>> idle;

    /// Whether some of what was asked is not known.
    [[nodiscard]] bool isUnsettled() const { return cutShortBy || whyUnprovable; }
};

inline bool isWonByWalking(const Report& report) {
    return report.verdict == Verdict::Unique && report.minimal && report.minimal->plan.empty();
}

/// Unique with at least one deed, and with no intended solution other than that plan.
inline bool isProperlyUnique(const Report& report) {
    return report.verdict == Verdict::Unique && report.minimal && !report.minimal->plan.empty() &&
           report.intended.value_or(Intended::Ok) == Intended::Ok;
}

/// The first move, from 1, at which two solutions differ.
inline int partingMove(const Solution& one, const Solution& other) {
    return static_cast<int>(std::ranges::mismatch(one.moves, other.moves).in1 - one.moves.begin()) + 1;
}

}  // namespace tileproof::solver
