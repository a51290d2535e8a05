#pragma once

// Each search starts from a position in play, and writes its answer where it is told. All that it is given must
// outlive it.

#include "solver/engine/shards.h"
#include "solver/search/findings.h"

namespace tileproof::solver {

/// A search that goes a round at a time, so that two can take turns.
class Search {
public:
    virtual ~Search() = default;

    /// False once it has its answer.
    virtual bool advance() = 0;
    [[nodiscard]] const Shards& shards() const { return shards_; }

protected:
    Search(WorkerSet& workers, const SearchMode& mode, Shards::Layout layout, bool isSharded)
        : workers_(workers), mode_(mode), shards_(workers, mode, layout, isSharded) {}

    Worker& caller() { return workers_.worker(0, mode_); }
    std::vector<Move> movesThrough(std::span<const Waypoint> path) {
        Worker& worker = caller();
        return worker.space->retrace(path, [&worker] { worker.poller.tick(); });
    }

    WorkerSet& workers_;
    const SearchMode& mode_;
    Shards shards_;
};

struct SearchContext {
    WorkerSet& workers;
    const SearchMode& mode;
    bool isSharded;
};

/// A shortest solution, breadth first over whole sets of positions, and from both ends if the space allows.
std::unique_ptr<Search> makeBreadthFirst(SearchContext context, bool counts, Findings& findings);

enum class Order : std::uint8_t {
    /// With no bound.
    Breadth,
    /// By the least length that the bound allows, then the shallowest.
    BoundedBreadth,
    /// By that length, then the deepest, to reach a win sooner.
    AStar
};

/// A shortest solution, a position at a time.
std::unique_ptr<Search> makeBestFirst(SearchContext context, Order order, bool counts, Findings& findings);

/// Any solution, led by the space's guesses.
std::unique_ptr<Search> makeAnySolution(SearchContext context, std::optional<std::vector<Move>>& solution);

/// Any solution, by a detour from a `known` one that does deeds that the mode forbids: the smallest, or one that
/// guesses lead to.
std::unique_ptr<Search> makeDetour(SearchContext context, std::span<const PathStep> known, bool isGuided,
                                   std::optional<std::vector<Move>>& solution);

enum class AvoidanceOrder : std::uint8_t {
    /// Outward from the known solution, where other ways are most often found.
    Nearby,
    /// From the known solution, led by guesses.
    Guided,
    /// Paths that have done the fewest deeds first, so that few rows are expanded twice.
    Thorough,
    /// In A*'s order.
    Bounded
};

/// A deed of the plan that some solution does without. If there is none, every solution does them all. The mode
/// must want deeds, and allow the `known` solution.
std::unique_ptr<Search> makeAvoidance(SearchContext context, const Plan& plan, std::span<const PathStep> known,
                                      AvoidanceOrder order, std::optional<Deed>& avoidable);

}  // namespace tileproof::solver
