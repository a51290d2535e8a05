#include "solver/meter.h"

#include <algorithm>
#include <limits>
#include <new>

namespace tileproof::solver {

Meter::Meter(Budget budget)
    : budget_(std::move(budget)), maxStates_(budget_.states.value_or(std::numeric_limits<std::uint64_t>::max())) {}

double Meter::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
}

void Meter::poll() {
    constexpr double kLongestGap = 0.001;
    constexpr unsigned kMostTicks = 128;
    constexpr double kReportEvery = 0.1;

    // A move takes from nanoseconds to milliseconds, so the clock is read as often as the level needs.
    const double now = seconds();
    ticksBetweenPolls_ = now - polledAt_ > kLongestGap ? 1 : std::min(2 * ticksBetweenPolls_, kMostTicks);
    ticksToPoll_ = ticksBetweenPolls_;
    polledAt_ = now;

    if (budget_.cancel.stop_requested()) throw Stopped(Limit::Cancelled);
    if (budget_.seconds && now >= *budget_.seconds) throw Stopped(Limit::Seconds);
    if (budget_.onProgress && now - reportedAt_ >= kReportEvery) {
        reportedAt_ = now;
        budget_.onProgress({phase_, states_, now});
    }
}

void* Meter::do_allocate(std::size_t bytes, std::size_t alignment) {
    if (budget_.bytes && bytes_ + bytes > *budget_.bytes) throw Stopped(Limit::Memory);
    try {
        void* const memory = std::pmr::new_delete_resource()->allocate(bytes, alignment);
        bytes_ += bytes;
        return memory;
    } catch (const std::bad_alloc&) {
        throw Stopped(Limit::Memory);
    }
}

void Meter::do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) {
    bytes_ -= bytes;
    std::pmr::new_delete_resource()->deallocate(memory, bytes, alignment);
}

}  // namespace tileproof::solver
