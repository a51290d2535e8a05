#pragma once

// A designer's own rules can make one move last for ever, even the opening one that a constructor plays. So such
// rules call `Interruption::check` now and then, and whoever has a budget makes that throw.

#include <cstddef>
#include <functional>

namespace tileproof {

/// While it lasts, `check` on this thread calls its function.
class Interruption {
public:
    explicit Interruption(std::function<void()> throwIfDue);
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    static void check();

private:
    std::function<void()> throwIfDue_;
    const Interruption* outer_;
};

/// Counts small pieces of work, and checks for an interruption after every so many.
class WorkCounter {
public:
    void add(std::ptrdiff_t work) {
        if ((left_ -= work) > 0) return;
        left_ = kBetweenChecks;
        Interruption::check();
    }

private:
    static constexpr std::ptrdiff_t kBetweenChecks = 100'000;

    std::ptrdiff_t left_ = kBetweenChecks;
};

}  // namespace tileproof
