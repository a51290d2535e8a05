#include "solver/searcher.h"

#include <atomic>
#include <set>
#include "solver/search/searches.h"

namespace tileproof::solver {
namespace {

const SearchMode kDefaultMode;
const SearchMode kAnySolutionMode{.mayPostpone = true};

/// A search that begins on one thread, and begins again on all of them if it turns out large. So a small level pays
/// for no threads or shards, and its solutions are the same however many there are.
class Run {
public:
    using Make = std::function<std::unique_ptr<Search>(SearchContext)>;

    Run(WorkerSet& workers, const SearchMode& mode, Make make)
        : workers_(workers),
          mode_(mode),
          make_(std::move(make)),
          isSharded_(workers.size() > 1 && workers.tracker().budget().shardAboveWords == 0) {}

    /// False once it has its answer.
    bool advance() {
        workers_.tracker().reportProgress();
        if (search_ && workers_.size() > 1 && !isSharded_ && isLarge()) {
            workers_.tracker().forgetStates(search_->shards().states());
            search_.reset();
            isSharded_ = true;
        }
        if (!search_) search_ = make_({workers_, mode_, isSharded_});
        return search_->advance();
    }

    void finish() {
        while (advance()) {
        }
    }

    /// Frees its memory. It would begin again.
    void drop() { search_.reset(); }
    [[nodiscard]] std::uint64_t states() const { return search_ ? search_->shards().states() : 0; }

private:
    /// Without a walker every move goes through the rules, so beginning again soon costs too much.
    [[nodiscard]] bool isLarge() const {
        constexpr std::size_t kCostWithoutWalker = 8;
        const std::size_t words = search_->shards().rows() * search_->shards().keyWords();
        return words * (workers_.space(mode_).hasWalker() ? 1 : kCostWithoutWalker) >
               workers_.tracker().budget().shardAboveWords;
    }

    WorkerSet& workers_;
    const SearchMode& mode_;
    Make make_;
    std::unique_ptr<Search> search_;
    bool isSharded_;
};

/// Runs a search for a shortest solution, and lets a quicker search for any solution take turns with it until that
/// finds one.
class ShortestOrAny {
public:
    ShortestOrAny(WorkerSet& workers, Run& shortest, Findings& findings)
        : tracker_(workers.tracker()),
          findings_(findings),
          shortest_(shortest),
          any_(workers, kAnySolutionMode,
               [&findings](SearchContext context) { return makeAnySolution(context, findings.solution); }) {}

    void run(const std::function<bool()>& onAny) {
        try {
            for (bool goesOn = true; goesOn;) {
                if (isAnysTurn()) {
                    advanceAny();
                    if (findings_.solution && onAny) goesOn = onAny();
                } else {
                    goesOn = shortest_.advance();
                }
            }
        } catch (const Stopped& stopped) {
            if (stopped.limit != Limit::Memory || !wantsAny()) throw;
            shortest_.drop();
            any_.drop();
            any_.finish();
            throw;
        }
    }

private:
    /// The shortest search may have its solution and still be counting. A longer one must not replace that.
    [[nodiscard]] bool wantsAny() const { return !isAnyDone_ && !findings_.solution; }

    /// With a budget of 10 s, the shortest search runs alone for 2 s. The other then gets a third of the time until
    /// 8 s, and all of the rest.
    [[nodiscard]] bool isAnysTurn() const {
        constexpr double kFifth = 0.2;
        if (!wantsAny()) return false;
        const double used = tracker_.shareUsed();
        return used > 1 - kFifth || anysShare_ < (used - kFifth) / 3;
    }

    void advanceAny() {
        const double before = tracker_.shareUsed();
        isAnyDone_ = !any_.advance();
        anysShare_ += tracker_.shareUsed() - before;
        if (isAnyDone_) any_.drop();
    }

    BudgetTracker& tracker_;
    const Findings& findings_;
    Run& shortest_;
    Run any_;
    double anysShare_ = 0;
    bool isAnyDone_ = false;
};

}  // namespace

Algorithm algorithmFor(const Level& level) {
    return level.game().spec().hasSharpBound ? Algorithm::AStar : Algorithm::Bfs;
}

Searcher::Searcher(const Level& level, BudgetTracker& tracker, ThreadPool& pool, std::span<const Move> played,
                   SpaceKind kind)
    : workers_(level, played, tracker, pool, kind),
      hasSharpBound_(level.game().spec().hasSharpBound),
      status_(workers_.space(kDefaultMode).startStatus()) {}

bool Searcher::startsSolved() {
    return workers_.space(kDefaultMode).startsSolved();
}

std::size_t Searcher::bytesOfPath(std::span<const Move> moves) {
    return moves.size() * (sizeof(PathStep) + (workers_.space(kDefaultMode).keyWords() * sizeof(Word)));
}

void Searcher::ruleOutChance() {
    if (status_ != Status::Playing || !workers_.space(kDefaultMode).mayMeetChance()) return;
    const SearchMode mode{.skipsWins = true};
    Findings none;
    Run(workers_, mode, [&](SearchContext context) {
        return makeBestFirst(context, Order::Breadth, false, none);
    }).finish();
}

void Searcher::findShortest(const Query& query, Findings& findings) {
    Space& space = workers_.space(kDefaultMode);
    int bound = Space::kHopeless;
    if (status_ == Status::Playing) {
        const Positions start = space.origins(Way::Forward).front();
        bound = space.bound(start.key.data(), std::countr_zero(start.mask));
    }
    if (bound == Space::kHopeless) {
        workers_.tracker().countStates(1);
        if (status_ == Status::Won) findings.solution.emplace();
        if (query.countSolutions) findings.count = findings.solution ? 1 : 0;
        return;
    }
    findings.lowerBound = std::max(1, bound);

    const SearchMode mode{.restriction = query.restriction,
                          .mayMirror = query.restriction.isOpen() && !query.countSolutions};
    Run shortest(workers_, mode, [&](SearchContext context) {
        if (query.algorithm == Algorithm::Bfs && space.hasWalker())
            return makeBreadthFirst(context, query.countSolutions, findings);
        const Order breadth = hasSharpBound_ ? Order::BoundedBreadth : Order::Breadth;
        return makeBestFirst(context, query.algorithm == Algorithm::AStar ? Order::AStar : breadth,
                             query.countSolutions, findings);
    });
    if (query.settlesForAny) {
        ShortestOrAny(workers_, shortest, findings).run(query.onAny);
    } else {
        shortest.finish();
    }
}

std::optional<Deed> Searcher::findAvoidable(const Plan& plan, std::span<const Move> known,
                                            const Restriction& restriction) {
    if (plan.empty()) return std::nullopt;
    if (known.empty()) return plan.front();
    const SearchMode mode{.restriction = restriction, .wantsDeeds = true};
    const Memory::Reservation forSteps(workers_.tracker().memory(), bytesOfPath(known));
    const std::vector<PathStep> steps = workers_.space(mode).trace(known);
    std::optional<Deed> avoidable;
    const auto runBy = [&](AvoidanceOrder order) {
        return Run(workers_, mode, [&, order](SearchContext context) {
            return makeAvoidance(context, plan, steps, order, avoidable);
        });
    };
    if (!hasSharpBound_ && restriction.isOpen()) {
        // A look nearby settles most levels that have another way, for a small part of what has been spent.
        const std::uint64_t allowance = workers_.tracker().states() / 8;
        for (Run nearby = runBy(AvoidanceOrder::Nearby); nearby.states() <= allowance;) {
            if (!nearby.advance()) return avoidable;
        }
    }
    runBy(hasSharpBound_ ? AvoidanceOrder::Bounded : AvoidanceOrder::Thorough).finish();
    return avoidable;
}

std::optional<std::vector<Move>> Searcher::findWithout(Deed deed, std::span<const Move> known) {
    const SearchMode mode{.restriction = {.never = {deed}}};
    Findings findings;
    if (hasSharpBound_) {
        findShortest({Algorithm::AStar, mode.restriction}, findings);
    } else {
        // The search keeps a copy of the positions.
        const Memory::Reservation forSteps(workers_.tracker().memory(), 2 * bytesOfPath(known));
        const std::vector<PathStep> steps = workers_.space(mode).trace(known);
        Run(workers_, mode, [&](SearchContext context) {
            return makeDetour(context, steps, findings.solution);
        }).finish();
    }
    return findings.solution;
}

RuleLines Searcher::ruleLines() {
    return workers_.space(kDefaultMode).ruleLines();
}

Plan Searcher::findUnavoidable(std::span<const Move> known) {
    std::set<Deed> done;
    for (const PathStep& step : workers_.space(kDefaultMode).trace(known))
        done.insert(step.deeds.begin(), step.deeds.end());
    Plan plan(done.begin(), done.end());
    while (const auto avoidable = findAvoidable(plan, known, {})) std::erase(plan, *avoidable);
    return plan;
}

Plan Searcher::findNeverDone(const Plan& deeds) {
    std::vector<std::atomic<bool>> isDone(deeds.size());
    const auto note = [&](std::span<const Deed> done) {
        for (const Deed deed : done) {
            const auto found = std::ranges::lower_bound(deeds, deed);
            if (found != deeds.end() && *found == deed && !isDone[found - deeds.begin()])
                isDone[found - deeds.begin()] = true;
        }
    };
    const SearchMode mode{.skipsWins = true, .onDeeds = note};
    Findings none;
    Run run(workers_, mode,
            [&](SearchContext context) { return makeBestFirst(context, Order::Breadth, false, none); });
    const auto areAllDone = [&] {
        return std::ranges::all_of(isDone, [](const auto& flag) { return flag.load(); });
    };
    while (status_ == Status::Playing && !areAllDone() && run.advance()) {
    }

    Plan left;
    for (std::size_t index = 0; index < deeds.size(); ++index) {
        if (!isDone[index]) left.push_back(deeds[index]);
    }
    return left;
}

}  // namespace tileproof::solver
