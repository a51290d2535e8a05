#include "solver/search/planners.h"

#include "core/rules/interruption.h"

namespace tileproof::solver {

bool Planners::advance() {
    constexpr std::uint64_t kStepsInTurn = 20'000;
    BudgetTracker& tracker = workers_.tracker();
    tracker.reportProgress();
    std::vector<char> hasEnded(planners_.size());
    workers_.pool().run(static_cast<unsigned>(planners_.size()), [&](unsigned /*member*/, unsigned index) {
        const Interruption byBudget([&tracker] { tracker.poll(); });
        tracker.poll();
        Planner& planner = *planners_[index];
        const std::uint64_t before = planner.states();
        hasEnded[index] = planner.advance() ? 0 : 1;
        tracker.countSteps(kStepsInTurn);
        tracker.countStates(planner.states() - before);
    });
    for (std::size_t index = 0; index < planners_.size() && !solution_; ++index) {
        if (hasEnded[index] != 0) solution_ = std::exchange(planners_[index], nullptr)->solution();
    }
    std::erase(planners_, nullptr);
    return !solution_;
}

}  // namespace tileproof::solver
