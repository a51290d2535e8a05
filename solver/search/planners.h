#pragma once

#include "solver/engine/worker_set.h"

namespace tileproof::solver {

/// A game's planners, which run side by side until one has a solution.
class Planners {
public:
    Planners(WorkerSet& workers, const SearchMode& mode, std::optional<std::vector<Move>>& solution)
        : workers_(workers),
          planners_(workers.space(mode).planners(workers.tracker().memory())),
          solution_(solution) {}

    [[nodiscard]] bool areAtWork() const { return !planners_.empty(); }
    /// False once there is a solution. It does nothing after all have given up.
    bool advance();

private:
    WorkerSet& workers_;
    std::vector<std::unique_ptr<Planner>> planners_;
    std::optional<std::vector<Move>>& solution_;
};

}  // namespace tileproof::solver
