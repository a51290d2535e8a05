#include "solver/searcher.h"

#include <atomic>
#include <set>

#include "solver/engine/turns.h"
#include "solver/search/planners.h"
#include "solver/search/shortest.h"

namespace tileproof::solver {
namespace {

const SearchMode kDefaultMode;
const SearchMode kAnySolutionMode{.mayPostpone = true};

/// Unwinds what was being done while a shortest search ran.
struct Overtaken : std::exception {};

/// Gives a variable a value for as long as it lasts.
template <class T>
class Assignment {
public:
    Assignment(T& variable, T value) : variable_(variable), old_(std::exchange(variable, std::move(value))) {}
    Assignment(const Assignment&) = delete;
    Assignment& operator=(const Assignment&) = delete;
    ~Assignment() { variable_ = std::move(old_); }

private:
    T& variable_;
    T old_;
};

/// False if it ran out of memory.
bool fitsInMemory(const std::function<void()>& work) {
    try {
        work();
    } catch (const Stopped& stopped) {
        if (stopped.limit != Limit::Memory) throw;
        return false;
    }
    return true;
}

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
    Run run(workers_, mode,
            [&](SearchContext context) { return makeBestFirst(context, Order::Breadth, false, none); });
    while (run.advance()) {
    }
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
    std::optional<Order> order = hasSharpBound_ ? Order::BoundedBreadth : Order::Breadth;
    if (query.algorithm == Algorithm::AStar) order = Order::AStar;
    if (query.algorithm == Algorithm::Bfs && space.hasWalker()) order.reset();
    Shortest shortest(workers_, mode, order, query.countSolutions, findings);
    if (query.meanwhile) return takeTurns(shortest, query, findings);
    while (advance(shortest)) {
    }
}

/// The side gets little at first, so that a level that takes a second is hardly slowed. It gets most once it has a
/// solution, as the verdict matters more than the length. Until the budget's end is in sight, a search that it is
/// unlikely to help keeps its time.
double Searcher::sideShare(const Findings& findings) const {
    const BudgetTracker& tracker = workers_.tracker();
    const bool isPromising = findings.solution || hasPlanners_;
    const double used = tracker.shareUsed();
    if (used < 0.1 && (!isPromising || tracker.effort() < 1)) return 1.0 / 16;
    if (used > 0.85 && !findings.solution) return 1;
    return isPromising ? 0.75 : 0.4;
}

void Searcher::takeTurns(Shortest& shortest, const Query& query, const Findings& findings) {
    Turns turns(workers_.tracker());
    bool hasEnded = false;
    const auto catchUp = [&] {
        while (!hasEnded && !turns.isSidesTurn(sideShare(findings))) {
            hasEnded = !shortest.advance();
            if (!hasEnded) continue;
            shortest.drop();
            if (!query.onEnd || !query.onEnd()) throw Overtaken();
        }
    };
    const auto runSide = [&] {
        const Assignment<std::function<void()>> whileItLasts(beforeRound_, catchUp);
        catchUp();
        query.meanwhile();
    };
    try {
        if (!fitsInMemory(runSide)) {
            if (hasEnded) return;
            shortest.drop();
            std::ignore = fitsInMemory(query.meanwhile);
        }
    } catch (const Overtaken&) {
        return;
    }
    while (!hasEnded && shortest.advance()) {
    }
}

std::optional<std::vector<Move>> Searcher::findByWalking() {
    // Several walkers have too many places between them to try all.
    constexpr std::uint64_t kMostStates = 20'000;
    const SearchMode mode{.restriction = {Plan()}};
    Findings findings;
    Run run(workers_, mode,
            [&](SearchContext context) { return makeBestFirst(context, Order::AStar, false, findings); });
    while (run.states() < kMostStates && advance(run)) {
    }
    return findings.solution;
}

std::optional<std::vector<Move>> Searcher::findAny() {
    std::optional<std::vector<Move>> solution = findByWalking();
    if (solution) return solution;

    // Beside planners, the general search has its use in small, crowded levels.
    constexpr double kGeneralShare = 0.15;
    Planners planners(workers_, kDefaultMode, solution);
    hasPlanners_ = planners.areAtWork();
    Run general(workers_, kAnySolutionMode,
                [&](SearchContext context) { return makeAnySolution(context, solution); });
    Turns turns(workers_.tracker());
    while (planners.areAtWork() && !turns.isSidesTurn(kGeneralShare) ? advance(planners) : advance(general)) {
    }
    return solution;
}

void Searcher::race(Run& main, Run& guided, double guidedShare) {
    bool hasEnded = false;
    const auto runBoth = [&] {
        Turns turns(workers_.tracker());
        while (!hasEnded) hasEnded = !advance(turns.isSidesTurn(guidedShare) ? guided : main);
    };
    if (workers_.space(kDefaultMode).hasFacts() && !fitsInMemory(runBoth)) {
        guided.drop();
        main.drop();
    }
    while (!hasEnded && advance(main)) {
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
            if (!advance(nearby)) return avoidable;
        }
    }
    Run main = runBy(hasSharpBound_ ? AvoidanceOrder::Bounded : AvoidanceOrder::Thorough);
    Run guided = runBy(AvoidanceOrder::Guided);
    race(main, guided, 0.2);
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
        const auto runBy = [&](bool isGuided) {
            return Run(workers_, mode, [&, isGuided](SearchContext context) {
                return makeDetour(context, steps, isGuided, findings.solution);
            });
        };
        Run nearest = runBy(false);
        Run guided = runBy(true);
        race(nearest, guided, 0.5);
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
