#pragma once

#include <atomic>
#include <chrono>

#include "solver/budget.h"
#include "solver/engine/memory.h"

namespace tileproof::solver {

/// Holds a level's searches to their budget, by throwing Stopped.
class BudgetTracker {
public:
    explicit BudgetTracker(Budget budget);

    void enter(Phase phase) { phase_ = phase; }
    /// On the thread that began the search, and only between rounds.
    void reportProgress();

    /// From any thread.
    void countStates(std::uint64_t count);
    /// For a search that starts again.
    void forgetStates(std::uint64_t count) { states_ -= count; }
    /// From any thread. A step is about the work of trying one move.
    void countSteps(std::uint64_t count) { steps_ += count; }
    /// From any thread. Gives the seconds so far.
    double poll() const;

    [[nodiscard]] std::uint64_t states() const;
    [[nodiscard]] double seconds() const;
    /// Of the seconds or the states, whichever is nearer its end; 0 if neither has one.
    [[nodiscard]] double shareUsed() const;
    /// What has been spent, in seconds or about their worth. The clock is read only if time is limited, so that any
    /// other run on one thread can be repeated exactly.
    [[nodiscard]] double effort() const;
    [[nodiscard]] const Budget& budget() const { return budget_; }
    Memory& memory() { return memory_; }

private:
    Budget budget_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    std::atomic<std::uint64_t> states_ = 0;
    std::atomic<std::uint64_t> steps_ = 0;
    Memory memory_;
    Phase phase_ = Phase::Shortest;
    double reportedAt_ = 0;
};

/// Checks the budget for one thread. A move takes from nanoseconds to milliseconds, so the clock is read as often
/// as the level needs.
class BudgetPoller {
public:
    explicit BudgetPoller(const BudgetTracker& tracker) : tracker_(tracker) {}

    /// For each small piece of work.
    void tick() {
        if (--ticksToPoll_ == 0) poll();
    }

private:
    void poll();

    const BudgetTracker& tracker_;
    unsigned ticksToPoll_ = 1;
    unsigned ticksBetweenPolls_ = 1;
    double polledAt_ = 0;
};

}  // namespace tileproof::solver
