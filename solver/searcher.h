#pragma once

// The two questions that every verdict is built from, for a level of any game.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/game/rules.h"
#include "solver/meter.h"

namespace tileproof::solver {

enum class Algorithm : std::uint8_t { Bfs, AStar };

/// A set of deeds, sorted.
using Plan = std::vector<Deed>;

/// Which deeds a search may do.
struct Restriction {
    std::optional<Plan> only;
    std::optional<Deed> never;

    [[nodiscard]] bool isOpen() const { return !only && !never; }
    [[nodiscard]] bool allows(Deed deed) const {
        return deed != never && (!only || std::ranges::binary_search(*only, deed));
    }
};

/// Counts of solutions stop here.
inline constexpr std::uint64_t kMostSolutions = std::numeric_limits<std::uint64_t>::max();

constexpr std::uint64_t saturatingSum(std::uint64_t one, std::uint64_t other) {
    return one > kMostSolutions - other ? kMostSolutions : one + other;
}

struct Query {
    Algorithm algorithm = Algorithm::Bfs;
    Restriction restriction;
    bool countSolutions = false;
};

/// Filled in as a search goes, so that all of it is true even if the search is stopped.
struct Findings {
    /// No solution is shorter.
    int lowerBound = 0;
    /// A shortest solution.
    std::optional<std::vector<Move>> solution;
    /// How many solutions are that short.
    std::optional<std::uint64_t> count;
};

/// Both searches throw Stopped when the budget ends.
class Searcher {
public:
    virtual ~Searcher() = default;

    virtual void findShortest(const Query& query, Findings& findings) = 0;
    /// A deed of the plan that some solution does without; nothing proves that every solution does them all.
    virtual std::optional<Deed> findAvoidable(const Plan& plan, const Restriction& restriction) = 0;
};

/// The level must be playable. Its searches start after the moves `played`, which must be accepted.
std::unique_ptr<Searcher> makeSearcher(const Level& level, Meter& meter, std::span<const Move> played = {});

}  // namespace tileproof::solver
