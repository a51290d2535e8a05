#include "solver/engine/budget_tracker.h"

#include <algorithm>

namespace tileproof::solver {

BudgetTracker::BudgetTracker(Budget budget) : budget_(std::move(budget)), memory_(budget_.bytes) {}

double BudgetTracker::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
}

std::uint64_t BudgetTracker::states() const {
    const std::uint64_t counted = states_;
    return std::min(counted, budget_.states.value_or(counted));
}

void BudgetTracker::countStates(std::uint64_t count) {
    const std::uint64_t counted = states_ += count;
    if (budget_.states && counted > *budget_.states) throw Stopped(Limit::States);
}

double BudgetTracker::shareUsed() const {
    return std::max(budget_.seconds ? seconds() / *budget_.seconds : 0,
                    budget_.states ? static_cast<double>(states()) / static_cast<double>(*budget_.states) : 0);
}

double BudgetTracker::effort() const {
    constexpr double kStatesInSecond = 5e6;
    constexpr double kStepsInSecond = 1e7;
    if (budget_.seconds) return seconds();
    if (budget_.states) return static_cast<double>(states()) / kStatesInSecond;
    return static_cast<double>(steps_) / kStepsInSecond;
}

double BudgetTracker::poll() const {
    const double now = seconds();
    if (budget_.cancel.stop_requested()) throw Stopped(Limit::Cancelled);
    if (budget_.seconds && now >= *budget_.seconds) throw Stopped(Limit::Seconds);
    return now;
}

void BudgetTracker::reportProgress() {
    constexpr double kReportEvery = 0.1;
    const double now = poll();
    if (!budget_.onProgress || now - reportedAt_ < kReportEvery) return;
    reportedAt_ = now;
    budget_.onProgress({phase_, states(), now});
    // The callback may have cancelled the search.
    poll();
}

void BudgetPoller::poll() {
    constexpr double kLongestGap = 0.001;
    constexpr unsigned kMostTicks = 128;
    ticksToPoll_ = 1;
    const double now = tracker_.poll();
    ticksBetweenPolls_ = now - polledAt_ > kLongestGap ? 1 : std::min(2 * ticksBetweenPolls_, kMostTicks);
    ticksToPoll_ = ticksBetweenPolls_;
    polledAt_ = now;
}

}  // namespace tileproof::solver
