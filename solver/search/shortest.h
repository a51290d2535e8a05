#pragma once

#include "solver/search/run.h"

namespace tileproof::solver {

/// The search for a shortest solution. Between its rounds, others may put a solution in the findings. That limits
/// its length, and ends it if no shorter one can be.
class Shortest {
public:
    /// `order` is for a search of one position at a time. `findings` has the start's bound.
    Shortest(WorkerSet& workers, const SearchMode& mode, std::optional<Order> order, bool counts,
             Findings& findings);

    /// False once it has its answer.
    bool advance();
    /// Frees its memory. It would begin again.
    void drop() { run_.drop(); }
    [[nodiscard]] std::uint64_t states() const { return run_.states(); }

private:
    void takeLength(int known);
    void lengthen(int known);

    bool counts_;
    bool mayDeepen_;
    int bound_;
    Findings& findings_;
    /// Of one run, which may find nothing for having too few moves.
    Findings own_;
    Run run_;
    int step_ = 1;
    std::uint64_t statesBefore_ = 0;
};

}  // namespace tileproof::solver
