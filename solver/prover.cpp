#include "solver/prover.h"

#include <fmt/format.h>

#include <new>
#include <stdexcept>

#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/rules/interruption.h"
#include "solver/replay.h"

namespace tileproof::solver {
namespace {

/// For what must hold unless the solver itself is wrong. `catchFault` reports it.
void ensure(bool holds, const char* otherwise) {
    if (!holds) throw std::logic_error(otherwise);
}

/// Builds one level's report. Each step writes only what it has proved, so a stop leaves an honest report.
class Prover {
public:
    Prover(const Level& level, const Options& options)
        : level_(level),
          options_(options),
          algorithm_(options.algorithm.value_or(algorithmFor(level))),
          tracker_(options.budget),
          pool_(options.budget.threads) {}

    Report solve() {
        return withinBudget([this] {
            findShortest(false);
            // The intended solution is no part of the answer, but it may contradict it.
            try {
                std::ignore = playIntended();
            } catch (const Stopped&) {
                return;
            }
        });
    }

    Report check() {
        return withinBudget([this] {
            judgeIntended();
            findShortest(true);
            if (report_.solution && !report_.minimal) decideUniqueness(*report_.solution);
            if (report_.verdict == Verdict::Unique && report_.minimal && options_.findIdle) {
                findIdle(report_.minimal->plan);
            }
        });
    }

private:
    template <class Steps>
    Report withinBudget(Steps steps) {
        const Interruption byBudget([this] { tracker_.poll(); });
        try {
            searcher_ = std::make_unique<Searcher>(level_, tracker_, pool_);
            report_.startsSolved = searcher_->startsSolved();
            searcher_->ruleOutChance();
            steps();
        } catch (const Unprovable& cause) {
            report_ = {.whyUnprovable = cause.what()};
        } catch (const Stopped& stopped) {
            report_.cutShortBy = stopped.limit;
        } catch (const std::bad_alloc&) {
            report_.cutShortBy = Limit::Memory;
        }
        return snapshot();
    }

    /// Every report leaves through here, so it is held against each win that has been replayed.
    Report snapshot() {
        if (shortestWin_) {
            ensure(report_.verdict != Verdict::Unsolvable, "the search found no win, but a known solution wins");
            ensure(report_.lowerBound <= *shortestWin_, "a known solution is shorter than the search allows");
            ensure(report_.shortestCount != 0U, "the search counted no solutions, but a known solution wins");
        }
        report_.states = tracker_.states();
        report_.seconds = tracker_.seconds();
        return report_;
    }

    void moveOnTo(Phase phase) {
        if (options_.onInterim) options_.onInterim(snapshot());
        tracker_.enter(phase);
    }

    void noteWin(const Solution& solution) {
        const auto length = static_cast<int>(solution.moves.size());
        shortestWin_ = std::min(length, shortestWin_.value_or(length));
    }

    /// For what a search found under a restriction that is known to leave a solution.
    Solution confirm(const std::optional<std::vector<Move>>& moves, const Restriction& restriction = {}) {
        if (!moves) throw std::logic_error("one search found a solution that another cannot find");
        Solution solution = replayWin(level_, *moves, searcher_->memoryUse(), tracker_);
        ensure(restriction.allows(solution.plan), "the solver found moves that do a deed it had ruled out");
        noteWin(solution);
        return solution;
    }

    void offerSolution(Solution solution) {
        if (report_.verdict == Verdict::Unknown) report_.verdict = Verdict::Solvable;
        report_.solution = std::move(solution);
    }

    /// The level's own solution, or why it fails.
    Result<Solution> playIntended() {
        const std::string_view text = level_.property(key::kSolution);
        if (text.empty()) return failure("there is none");
        const auto written = attempt([&] { return level_.game().text().readMoves({text}); });
        if (!written) return std::unexpected(written.error());
        std::vector<Move> moves;
        std::ranges::transform(*written, std::back_inserter(moves), &WrittenMove::move);
        Replay played = replay(level_, moves, searcher_->memoryUse(), tracker_);
        if (played.solution) {
            noteWin(*played.solution);
            return std::move(*played.solution);
        }
        if (played.accepted < moves.size()) {
            return failure(fmt::format("move {} ({}) is refused: {}", played.accepted + 1,
                                       (*written)[played.accepted].source.text, played.reason));
        }
        return failure(played.status == Status::Lost ? played.reason : "it ends before the level is won");
    }

    void judgeIntended() {
        if (level_.property(key::kSolution).empty()) return;
        const Result<Solution> played = playIntended();
        if (!played) {
            report_.intended = Intended::Fails;
            report_.whyIntendedFails = played.error().message;
            return;
        }
        const Solution& intended = *played;
        offerSolution(intended);

        tracker_.enter(Phase::Intended);
        Solution minimal = shrink(intended);
        report_.intended = minimal.plan == intended.plan ? Intended::Ok : Intended::Bypassed;
        if (report_.intended == Intended::Bypassed) report_.bypass = minimal;
        intendedPlan_ = std::move(minimal.plan);
    }

    /// In a `check`, it also counts the solutions. If it is slow, the verdict may be settled meanwhile.
    void findShortest(bool isCheck) {
        tracker_.enter(Phase::Shortest);
        if (report_.solution) findings_.solution = report_.solution->moves;
        const std::uint64_t statesBefore = tracker_.states();
        std::optional<std::uint64_t> statesAtEnd;
        Query query{algorithm_, {}, isCheck};
        if (options_.settlesForAny) query.meanwhile = [&] { goOnWithAny(isCheck); };
        query.onEnd = [&] {
            statesAtEnd = tracker_.states();
            recordFindings();
            return isSeekingRival_;
        };
        const auto record = [&] {
            report_.statesToSolve = statesAtEnd.value_or(tracker_.states()) - statesBefore;
            recordFindings();
        };
        try {
            searcher_->findShortest(query, findings_);
        } catch (const Stopped&) {
            record();
            throw;
        }
        record();
        if (!findings_.solution) report_.verdict = Verdict::Unsolvable;
        ensure(!findings_.solution || report_.optimal, "the search ended without a shortest solution");
    }

    void recordFindings() {
        report_.lowerBound = findings_.lowerBound;
        if (findings_.solution && (!report_.solution || report_.solution->moves != findings_.solution))
            offerSolution(confirm(findings_.solution));
        report_.optimal = report_.solution && std::ssize(report_.solution->moves) == findings_.lowerBound;
        report_.shortestCount = findings_.count;
    }

    void offerIfShorter(const std::vector<Move>& moves) {
        if (!findings_.solution || moves.size() < findings_.solution->size()) findings_.solution = moves;
        recordFindings();
    }

    void goOnWithAny(bool isCheck) {
        if (!findings_.solution) {
            const auto moves = searcher_->findAny();
            if (!moves) return;
            offerIfShorter(*moves);
        }
        recordFindings();
        if (isCheck && report_.solution) decideUniqueness(*report_.solution);
        moveOnTo(Phase::Shortest);
    }

    /// For a restriction that is known to leave a solution.
    Solution shortestUnder(const Restriction& restriction) {
        Findings findings;
        searcher_->findShortest({algorithm_, restriction}, findings);
        return confirm(findings.solution, restriction);
    }

    /// A solution whose plan is minimal and part of this one's.
    Solution shrink(Solution solution) {
        while (const auto needless = searcher_->findAvoidable(solution.plan, solution.moves, {solution.plan})) {
            solution = shortestUnder({solution.plan, {*needless}});
        }
        return solution;
    }

    void decideUniqueness(Solution known) {
        moveOnTo(Phase::Uniqueness);
        isSeekingRival_ = false;
        Solution minimal = known.plan == intendedPlan_ ? std::move(known) : shrink(std::move(known));
        // A search that guesses lead takes long walks.
        if (!report_.optimal) minimal = shortestUnder({minimal.plan});
        offerIfShorter(minimal.moves);
        isSeekingRival_ = true;
        if (intendedPlan_ && intendedPlan_ != minimal.plan) {
            report_.alternative = std::exchange(minimal, shortestUnder({intendedPlan_}));
        } else if (const auto avoidable = searcher_->findAvoidable(minimal.plan, minimal.moves, {})) {
            const Solution detour =
                confirm(searcher_->findWithout(*avoidable, minimal.moves), {.never = {*avoidable}});
            report_.alternative = shrink(shortestUnder({detour.plan}));
        }
        if (const auto& other = report_.alternative) {
            ensure(!std::ranges::includes(other->plan, minimal.plan) &&
                       !std::ranges::includes(minimal.plan, other->plan),
                   "of two plans that the solver found minimal, one is part of the other");
            offerIfShorter(other->moves);
        }
        report_.minimal = std::move(minimal);
        report_.verdict = report_.alternative ? Verdict::Multiple : Verdict::Unique;
    }

    /// A plan is a level's one minimal plan if it is enough to win and no win avoids any of it.
    bool hasOnlyPlan(const Level& level, const Plan& plan) {
        tracker_.poll();
        if (objectToPlaying(level)) return false;
        try {
            Searcher searcher(level, tracker_, pool_);
            Findings findings;
            searcher.findShortest({algorithm_, {plan}}, findings);
            if (!findings.solution) return false;
            const Solution solution = replayWin(level, *findings.solution, searcher.memoryUse(), tracker_);
            if (solution.plan != plan || searcher.findAvoidable(plan, solution.moves, {})) return false;
            searcher.ruleOutChance();
            return true;
        } catch (const Unprovable&) {
            return false;
        }
    }

    void findIdle(const Plan& plan) {
        moveOnTo(Phase::Idle);
        std::vector<std::string> idle;
        const std::vector<Offer> offers = level_.game().play().offers(level_);
        const std::size_t levelBytes =
            (level_.size().area() * level_.game().spec().layers.size()) + (level_.actors().size() * sizeof(Actor));
        const Memory::Reservation forOffers(tracker_.memory(), offers.size() * levelBytes);
        for (const Offer& offer : offers) {
            if (hasOnlyPlan(offer.without, plan)) idle.push_back(offer.name);
        }
        report_.idle = std::move(idle);
    }

    const Level& level_;
    const Options& options_;
    Algorithm algorithm_;
    BudgetTracker tracker_;
    ThreadPool pool_;
    /// Made within the budget, as it plays the opening turn.
    std::unique_ptr<Searcher> searcher_;
    Report report_;
    /// Of the shortest search.
    Findings findings_;
    /// Whether a minimal plan is known, after which a shortest solution would be no help to the verdict.
    bool isSeekingRival_ = false;
    /// The fewest moves of any win that has been replayed.
    std::optional<int> shortestWin_;
    /// A minimal plan within the intended solution's.
    std::optional<Plan> intendedPlan_;
};

}  // namespace

Report solve(const Level& level, const Options& options) {
    return Prover(level, options).solve();
}

Continuation continueFrom(const Level& level, std::span<const Move> played, const Budget& budget) {
    try {
        BudgetTracker tracker(budget);
        const Interruption byBudget([&] { tracker.poll(); });
        ThreadPool pool(budget.threads);
        Searcher searcher(level, tracker, pool, played);
        Findings findings;
        const auto settleForAny = [&] {
            findings.solution = searcher.findAny();
            if (findings.solution) throw Stopped(Limit::Cancelled);
        };
        try {
            searcher.findShortest({.algorithm = algorithmFor(level), .meanwhile = settleForAny}, findings);
        } catch (const Stopped&) {
            if (!findings.solution) throw;
        }
        if (findings.solution) {
            std::vector<Move> whole(played.begin(), played.end());
            whole.insert(whole.end(), findings.solution->begin(), findings.solution->end());
            replayWin(level, whole, searcher.memoryUse(), tracker);
        }
        return {true, findings.solution};
    } catch (const Stopped&) {
        return {};
    } catch (const Unprovable&) {
        return {};
    } catch (const std::bad_alloc&) {
        return {};
    }
}

Report check(const Level& level, const Options& options) {
    return Prover(level, options).check();
}

}  // namespace tileproof::solver
