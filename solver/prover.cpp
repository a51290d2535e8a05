#include "solver/prover.h"

#include <new>
#include <set>
#include <stdexcept>

#include "core/game/replay.h"
#include "core/text/properties.h"

namespace tileproof::solver {
namespace {

Algorithm algorithmFor(const Level& level) {
    return level.game().spec().hasSharpBound ? Algorithm::AStar : Algorithm::Bfs;
}

/// Builds one level's report. Each step writes only what it has proved, so a stop leaves an honest report.
class Prover {
public:
    Prover(const Level& level, const Options& options)
        : level_(level),
          options_(options),
          algorithm_(options.algorithm.value_or(algorithmFor(level))),
          meter_(options.budget),
          team_(options.budget.threads),
          searcher_(level, meter_, team_) {}

    Report solve() {
        return withinBudget([this] { findShortest(false); });
    }

    Report check() {
        return withinBudget([this] {
            judgeIntended();
            findShortest(true);
            if (report_.solution) decideUniqueness(*report_.solution);
            if (report_.verdict == Verdict::Unique && report_.minimal && options_.findIdle) {
                findIdle(report_.minimal->plan);
            }
        });
    }

private:
    template <class Steps>
    Report withinBudget(Steps steps) {
        try {
            steps();
        } catch (const Stopped& stopped) {
            report_.cutShortBy = stopped.limit;
        } catch (const std::bad_alloc&) {
            report_.cutShortBy = Limit::Memory;
        }
        return snapshot();
    }

    Report snapshot() {
        report_.states = meter_.states();
        report_.seconds = meter_.seconds();
        return report_;
    }

    void moveOnTo(Phase phase) {
        if (options_.onInterim) options_.onInterim(snapshot());
        meter_.enter(phase);
    }

    [[nodiscard]] Solution replay(const std::vector<Move>& moves) const {
        const auto session = level_.game().play(level_);
        Solution solution{moves};
        std::set<Deed> done;
        for (const Move move : moves) {
            for (const Deed deed : session->play(move).deeds) {
                if (done.insert(deed).second) solution.deeds.push_back(level_.game().describeDeed(level_, deed));
            }
        }
        if (session->status() != Status::Won || session->history().size() != moves.size()) {
            throw std::logic_error("the solver found moves that do not win; please report this level");
        }
        solution.text = historyText(level_.game(), *session);
        solution.plan.assign(done.begin(), done.end());
        return solution;
    }

    void offerSolution(Solution solution) {
        report_.verdict = Verdict::Solvable;
        report_.solution = std::move(solution);
    }

    void judgeIntended() {
        const std::string_view text = level_.property(key::kSolution);
        if (text.empty()) return;
        const auto session = level_.game().play(level_);
        const auto last = playMoves(level_.game(), *session, text);
        if (!last || session->status() != Status::Won) {
            report_.intended = Intended::Fails;
            if (!last) {
                report_.whyIntendedFails = last.error().message;
            } else {
                report_.whyIntendedFails =
                    session->status() == Status::Lost ? last->reason : "it ends before the level is won";
            }
            return;
        }
        const std::vector<Move> moves = movesIn(level_.game(), text);
        const Solution intended = replay(moves);
        offerSolution(intended);

        meter_.enter(Phase::Intended);
        Solution minimal = shrink(intended);
        report_.intended = minimal.plan == intended.plan ? Intended::Ok : Intended::Bypassed;
        if (report_.intended == Intended::Bypassed) report_.bypass = minimal;
        intendedPlan_ = std::move(minimal.plan);
    }

    void findShortest(bool countSolutions) {
        meter_.enter(Phase::Shortest);
        Findings findings;
        const auto record = [&] {
            if (findings.solution) offerSolution(replay(*findings.solution));
            report_.lowerBound = findings.lowerBound;
            report_.optimal = report_.solution && std::ssize(report_.solution->moves) == findings.lowerBound;
            report_.shortestCount = findings.count;
        };
        const auto showAny = [&] {
            record();
            moveOnTo(Phase::Shortest);
            return true;
        };
        try {
            searcher_.findShortest(
                {algorithm_, {}, countSolutions, !report_.solution && options_.settlesForAny, showAny}, findings);
        } catch (const Stopped&) {
            record();
            throw;
        }
        record();
        if (!findings.solution) report_.verdict = Verdict::Unsolvable;
    }

    /// For a restriction that is known to leave a solution.
    Solution shortestUnder(Restriction restriction) {
        Findings findings;
        searcher_.findShortest({algorithm_, std::move(restriction)}, findings);
        return replay(promised(findings.solution));
    }

    static const std::vector<Move>& promised(const std::optional<std::vector<Move>>& moves) {
        if (!moves) throw std::logic_error("the solver's searches disagree; please report this level");
        return *moves;
    }

    /// A solution whose plan is minimal and part of this one's.
    Solution shrink(Solution solution) {
        while (const auto needless = searcher_.findAvoidable(solution.plan, solution.moves, {solution.plan})) {
            solution = shortestUnder({solution.plan, needless});
        }
        return solution;
    }

    void decideUniqueness(const Solution& shortest) {
        moveOnTo(Phase::Uniqueness);
        Solution minimal = shortest.plan == intendedPlan_ ? shortest : shrink(shortest);
        if (intendedPlan_ && intendedPlan_ != minimal.plan) {
            report_.alternative = std::exchange(minimal, shortestUnder({intendedPlan_}));
        } else if (const auto avoidable = searcher_.findAvoidable(minimal.plan, minimal.moves, {})) {
            const Solution detour = replay(promised(searcher_.findWithout(*avoidable, minimal.moves)));
            report_.alternative = shrink(shortestUnder({detour.plan}));
        }
        report_.minimal = std::move(minimal);
        report_.verdict = report_.alternative ? Verdict::Multiple : Verdict::Unique;
    }

    /// A plan is a level's one minimal plan if it is enough to win and no win avoids any of it.
    bool hasOnlyPlan(const Level& level, const Plan& plan) {
        meter_.poll();
        if (objectToPlaying(level)) return false;
        Searcher searcher(level, meter_, team_);
        Findings findings;
        searcher.findShortest({algorithm_, {plan}}, findings);
        return findings.solution && !searcher.findAvoidable(plan, *findings.solution, {});
    }

    void findIdle(const Plan& plan) {
        moveOnTo(Phase::Idle);
        std::vector<std::string> idle;
        for (const Offer& offer : level_.game().offers(level_)) {
            if (hasOnlyPlan(offer.without, plan)) idle.push_back(offer.name);
        }
        report_.idle = std::move(idle);
    }

    const Level& level_;
    const Options& options_;
    Algorithm algorithm_;
    Meter meter_;
    Team team_;
    Searcher searcher_;
    Report report_;
    /// A minimal plan within the intended solution's.
    std::optional<Plan> intendedPlan_;
};

}  // namespace

Report solve(const Level& level, const Options& options) {
    return Prover(level, options).solve();
}

Continuation continueFrom(const Level& level, std::span<const Move> played, const Budget& budget) {
    Findings findings;
    try {
        Meter meter(budget);
        Team team(budget.threads);
        Searcher(level, meter, team, played)
            .findShortest({.algorithm = algorithmFor(level), .settlesForAny = true, .onAny = [] { return false; }},
                          findings);
        return {true, findings.solution};
    } catch (const Stopped&) {
        return {findings.solution.has_value(), findings.solution};
    } catch (const std::bad_alloc&) {
        return {};
    }
}

Report check(const Level& level, const Options& options) {
    return Prover(level, options).check();
}

}  // namespace tileproof::solver
