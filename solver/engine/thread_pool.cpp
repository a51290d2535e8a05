#include "solver/engine/thread_pool.h"

#include <system_error>
#include <utility>

namespace tileproof::solver {
namespace {

/// Rounds follow each other within microseconds, which is less than it takes to wake a thread.
template <class T>
void awaitChange(const std::atomic<T>& value, T old) {
    constexpr int kTries = 1000;
    for (int tries = 0; tries < kTries && value.load() == old; ++tries) std::this_thread::yield();
    value.wait(old);
}

}  // namespace

ThreadPool::~ThreadPool() {
    untaken_ = kDismissed;
    untaken_.notify_all();
}

void ThreadPool::run(unsigned count, const Task& task) {
    try {
        while (helpers_.size() + 1 < size_) helpers_.emplace_back(&ThreadPool::serve, this, helpers_.size() + 1);
    } catch (const std::system_error&) {
        // Those that the system did start can do the work.
        size_ = static_cast<unsigned>(helpers_.size()) + 1;
    }
    task_ = &task;
    unfinished_ = count;
    untaken_ = static_cast<int>(count);
    untaken_.notify_all();
    takeTasks(0);
    for (unsigned left = unfinished_; left > 0; left = unfinished_) awaitChange(unfinished_, left);
    if (hasFailed_.exchange(false)) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::serve(unsigned member) {
    while (untaken_ != kDismissed) {
        takeTasks(member);
        awaitChange(untaken_, 0);
    }
}

void ThreadPool::takeTasks(unsigned member) {
    for (int left = untaken_; left > 0; left = untaken_) {
        if (!untaken_.compare_exchange_weak(left, left - 1)) continue;
        try {
            if (!hasFailed_) (*task_)(member, left - 1);
        } catch (...) {
            if (!hasFailed_.exchange(true)) failure_ = std::current_exception();
        }
        --unfinished_;
        unfinished_.notify_one();
    }
}

}  // namespace tileproof::solver
