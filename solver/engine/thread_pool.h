#pragma once

#include <algorithm>
#include <atomic>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

namespace tileproof::solver {

/// Threads that share out numbered tasks. The caller is member 0; the others start when first needed. Nobody waits
/// for a member that has taken no task, so a busy machine slows a pool little more than it would one thread.
class ThreadPool {
public:
    using Task = std::function<void(unsigned member, unsigned index)>;

    explicit ThreadPool(unsigned size) : size_(size) {}
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    [[nodiscard]] unsigned size() const { return size_; }
    /// It has no effect once other threads have started.
    void shrinkTo(std::size_t size) {
        if (helpers_.empty()) size_ = static_cast<unsigned>(std::clamp<std::size_t>(size, 1, std::max(size_, 1U)));
    }
    /// Returns when all have run, or throws what one of them threw.
    void run(unsigned count, const Task& task);

private:
    static constexpr int kDismissed = -1;

    void serve(unsigned member);
    void takeTasks(unsigned member);

    unsigned size_;
    const Task* task_ = nullptr;
    std::atomic<int> untaken_ = 0;
    std::atomic<unsigned> unfinished_ = 0;
    std::atomic<bool> hasFailed_ = false;
    std::exception_ptr failure_;
    std::vector<std::jthread> helpers_;
};

}  // namespace tileproof::solver
