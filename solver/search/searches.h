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
    Search(Crew& crew, const Terms& terms, Shards::Layout layout, bool isWide)
        : crew_(crew), terms_(terms), shards_(crew, terms, layout, isWide) {}

    Worker& caller() { return crew_.worker(0, terms_); }
    std::vector<Move> movesThrough(std::span<const Waypoint> path) {
        Worker& worker = caller();
        return worker.space->retrace(path, [&worker] { worker.ticker.tick(); });
    }

    Crew& crew_;
    const Terms& terms_;
    Shards shards_;
};

struct Brief {
    Crew& crew;
    const Terms& terms;
    bool isWide;
};

/// A shortest solution, breadth first over whole sets of positions, and from both ends if the space allows.
std::unique_ptr<Search> makeFlood(Brief brief, bool counts, Findings& findings);

enum class Order : std::uint8_t {
    /// With no bound.
    Breadth,
    /// By the least length that the bound allows, then the shallowest.
    BoundedBreadth,
    /// By that length, then the deepest, to reach a win sooner.
    AStar
};

/// A shortest solution, a position at a time.
std::unique_ptr<Search> makeBestFirst(Brief brief, Order order, bool counts, Findings& findings);

/// Any solution, led by the space's guesses.
std::unique_ptr<Search> makeScout(Brief brief, std::optional<std::vector<Move>>& solution);

/// Any solution, by the smallest detour from a `known` one that does deeds that the terms forbid.
std::unique_ptr<Search> makeDetour(Brief brief, std::span<const Stop> known,
                                   std::optional<std::vector<Move>>& solution);

enum class Spread : std::uint8_t {
    /// Outward from the known solution, where other ways are most often found.
    Nearby,
    /// Paths that have done the fewest deeds first, so that few rows are expanded twice.
    Thorough,
    /// In A*'s order.
    Bounded
};

/// A deed of the plan that some solution does without. If there is none, every solution does them all. The terms
/// must want deeds, and allow the `known` solution.
std::unique_ptr<Search> makeAvoidance(Brief brief, const Plan& plan, std::span<const Stop> known, Spread spread,
                                      std::optional<Deed>& avoidable);

}  // namespace tileproof::solver
