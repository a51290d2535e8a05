#pragma once

#include <chrono>
#include <exception>
#include <memory_resource>

#include "solver/budget.h"

namespace tileproof::solver {

/// Unwinds a search whose budget has ended. It never leaves the solver.
struct Stopped : std::exception {
    explicit Stopped(Limit reached) : limit(reached) {}
    Limit limit;
};

/// Holds a level's searches to their budget. It is also their allocator, so no table escapes the count.
class Meter final : public std::pmr::memory_resource {
public:
    explicit Meter(Budget budget);

    void enter(Phase phase) { phase_ = phase; }

    void countState() {
        if (states_ == maxStates_) throw Stopped(Limit::States);
        ++states_;
    }

    /// For each small piece of work.
    void tick() {
        if (--ticksToPoll_ == 0) poll();
    }
    void poll();

    [[nodiscard]] std::uint64_t states() const { return states_; }
    [[nodiscard]] double seconds() const;

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override;
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    Budget budget_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    std::uint64_t maxStates_;
    std::uint64_t states_ = 0;
    std::size_t bytes_ = 0;
    Phase phase_ = Phase::Shortest;
    unsigned ticksToPoll_ = 1;
    unsigned ticksBetweenPolls_ = 1;
    double polledAt_ = 0;
    double reportedAt_ = 0;
};

}  // namespace tileproof::solver
