#include "solver/aids/inquiry.h"

#include <stdexcept>

namespace tileproof::solver {

Inquiry::Inquiry(const Level& level, const Budget& budget, SpaceKind kind)
    : level_(level),
      tracker_(budget),
      byBudget_([this] { tracker_.poll(); }),
      pool_(budget.threads),
      searcher_(level, tracker_, pool_, {}, kind) {}

std::optional<Solution> Inquiry::shortestUnder(const Restriction& restriction) {
    Findings findings;
    searcher_.findShortest({algorithmFor(level_), restriction}, findings);
    if (!findings.solution) return std::nullopt;
    return replayWin(level_, *findings.solution, searcher_.memoryUse(), tracker_);
}

Solution Inquiry::shrink(Solution solution) {
    while (const auto needless = searcher_.findAvoidable(solution.plan, solution.moves, {solution.plan})) {
        std::optional<Solution> smaller = shortestUnder({solution.plan, {*needless}});
        if (!smaller) throw std::logic_error("one search found a solution that another cannot find");
        solution = std::move(*smaller);
    }
    return solution;
}

Budget SharedBudget::next() const {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - started_;
    Budget budget = whole_;
    if (budget.seconds) budget.seconds = std::max(0.0, *budget.seconds - spent.count());
    return budget;
}

Interruption SharedBudget::interruption() const {
    return Interruption([this] {
        if (isSpent()) throw Stopped(Limit::Seconds);
    });
}

}  // namespace tileproof::solver
