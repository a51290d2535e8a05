#pragma once

// For the aids, which ask the searcher questions of their own, and do without an answer that is too costly.

#include <chrono>
#include <new>

#include "core/rules/interruption.h"
#include "solver/replay.h"

namespace tileproof::solver {

/// A searcher for one level, with a budget.
class Inquiry {
public:
    /// The level must be playable, and outlive this. It throws as the searches do.
    Inquiry(const Level& level, const Budget& budget, SpaceKind kind);

    Searcher& searcher() { return searcher_; }
    /// A shortest solution that the restriction allows, replayed.
    std::optional<Solution> shortestUnder(const Restriction& restriction);
    /// A solution whose plan is minimal and part of this one's.
    Solution shrink(Solution solution);

private:
    const Level& level_;
    BudgetTracker tracker_;
    Interruption byBudget_;
    ThreadPool pool_;
    Searcher searcher_;
};

/// Nothing if the budget ends first, or play turns out to depend on chance.
template <class Ask>
std::optional<std::invoke_result_t<Ask, Inquiry&>> inquire(const Level& level, const Budget& budget, const Ask& ask,
                                                           SpaceKind kind = SpaceKind::OfDeeds) {
    try {
        Inquiry inquiry(level, budget, kind);
        return std::optional<std::invoke_result_t<Ask, Inquiry&>>(std::in_place, ask(inquiry));
    } catch (const Stopped&) {
        return std::nullopt;
    } catch (const Unprovable&) {
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        return std::nullopt;
    }
}

/// Shares the seconds of one budget among many searches. Each has all of its states.
class SharedBudget {
public:
    explicit SharedBudget(Budget whole) : whole_(std::move(whole)) {}

    [[nodiscard]] Budget next() const;
    [[nodiscard]] bool isSpent() const { return whole_.cancel.stop_requested() || next().seconds == 0; }
    /// While the result lasts, a move of a designer's own rules throws Stopped once this is spent.
    [[nodiscard]] Interruption interruption() const;

private:
    Budget whole_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

}  // namespace tileproof::solver
