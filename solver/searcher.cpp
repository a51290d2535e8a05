#include "solver/searcher.h"

#include "solver/search/searches.h"

namespace tileproof::solver {
namespace {

const Terms kOpenTerms;
const Terms kScoutsTerms{.mayPostpone = true};

/// A search that begins on one thread, and begins again on all of them if it turns out large. So a small level pays
/// for no threads or shards, and its solutions are the same however many there are.
class Run {
public:
    using Make = std::function<std::unique_ptr<Search>(Brief)>;

    Run(Crew& crew, const Terms& terms, Make make) : crew_(crew), terms_(terms), make_(std::move(make)) {}

    /// False once it has its answer.
    bool advance() {
        crew_.meter().reportProgress();
        if (search_ && crew_.size() > 1 && !isWide_ &&
            search_->shards().rows() * search_->shards().keyWords() > crew_.meter().budget().shardAboveWords) {
            crew_.meter().forgetStates(search_->shards().states());
            search_.reset();
            isWide_ = true;
        }
        if (!search_) search_ = make_({crew_, terms_, isWide_});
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
    Crew& crew_;
    const Terms& terms_;
    Make make_;
    std::unique_ptr<Search> search_;
    bool isWide_ = false;
};

/// Runs a search for a shortest solution, and lets a quicker search for any solution take turns with it until that
/// finds one.
class ShortestOrAny {
public:
    ShortestOrAny(Crew& crew, Run& shortest, Findings& findings)
        : meter_(crew.meter()),
          findings_(findings),
          shortest_(shortest),
          scout_(crew, kScoutsTerms, [&findings](Brief brief) { return makeScout(brief, findings.solution); }) {}

    void run(const std::function<bool()>& onAny) {
        try {
            for (bool goesOn = true; goesOn;) {
                if (isScoutsTurn()) {
                    scoutOn();
                    if (findings_.solution && onAny) goesOn = onAny();
                } else {
                    goesOn = shortest_.advance();
                }
            }
        } catch (const Stopped& stopped) {
            if (stopped.limit != Limit::Memory || isScoutDone_) throw;
            shortest_.drop();
            scout_.drop();
            scout_.finish();
            throw;
        }
    }

private:
    /// With a budget of 10 s, the shortest search runs alone for 2 s. The other then gets a third of the time until
    /// 8 s, and all of the rest.
    [[nodiscard]] bool isScoutsTurn() const {
        constexpr double kFifth = 0.2;
        if (isScoutDone_) return false;
        const double used = meter_.shareUsed();
        return used > 1 - kFifth || scoutsShare_ < (used - kFifth) / 3;
    }

    void scoutOn() {
        const double before = meter_.shareUsed();
        isScoutDone_ = !scout_.advance();
        scoutsShare_ += meter_.shareUsed() - before;
        if (isScoutDone_) scout_.drop();
    }

    Meter& meter_;
    const Findings& findings_;
    Run& shortest_;
    Run scout_;
    double scoutsShare_ = 0;
    bool isScoutDone_ = false;
};

}  // namespace

Searcher::Searcher(const Level& level, Meter& meter, Team& team, std::span<const Move> played)
    : crew_(level, played, meter, team),
      hasSharpBound_(level.game().spec().hasSharpBound),
      status_(crew_.space(kOpenTerms).startStatus()) {}

bool Searcher::startsSolved() {
    return crew_.space(kOpenTerms).startsSolved();
}

std::size_t Searcher::bytesOfPath(std::span<const Move> moves) {
    return moves.size() * (sizeof(Stop) + (crew_.space(kOpenTerms).keyWords() * sizeof(Word)));
}

void Searcher::findShortest(const Query& query, Findings& findings) {
    Space& space = crew_.space(kOpenTerms);
    int bound = Space::kHopeless;
    if (status_ == Status::Playing) {
        const Positions start = space.origins(Way::Forward).front();
        bound = space.bound(start.key.data(), std::countr_zero(start.spots));
    }
    if (bound == Space::kHopeless) {
        crew_.meter().countStates(1);
        if (status_ == Status::Won) findings.solution.emplace();
        if (query.countSolutions) findings.count = findings.solution ? 1 : 0;
        return;
    }
    findings.lowerBound = std::max(1, bound);

    const Terms terms{.restriction = query.restriction,
                      .mayMirror = query.restriction.isOpen() && !query.countSolutions};
    Run shortest(crew_, terms, [&](Brief brief) {
        if (query.algorithm == Algorithm::Bfs && space.hasWalker())
            return makeFlood(brief, query.countSolutions, findings);
        const Order breadth = hasSharpBound_ ? Order::BoundedBreadth : Order::Breadth;
        return makeBestFirst(brief, query.algorithm == Algorithm::AStar ? Order::AStar : breadth,
                             query.countSolutions, findings);
    });
    if (query.settlesForAny) {
        ShortestOrAny(crew_, shortest, findings).run(query.onAny);
    } else {
        shortest.finish();
    }
}

std::optional<Deed> Searcher::findAvoidable(const Plan& plan, std::span<const Move> known,
                                            const Restriction& restriction) {
    if (plan.empty()) return std::nullopt;
    if (known.empty()) return plan.front();
    const Terms terms{.restriction = restriction, .wantsDeeds = true};
    const Memory::Reservation forStops(crew_.meter().memory(), bytesOfPath(known));
    const std::vector<Stop> stops = crew_.space(terms).trace(known);
    std::optional<Deed> avoidable;
    const auto runBy = [&](Spread spread) {
        return Run(crew_, terms,
                   [&, spread](Brief brief) { return makeAvoidance(brief, plan, stops, spread, avoidable); });
    };
    if (!hasSharpBound_ && restriction.isOpen()) {
        // A look nearby settles most levels that have another way, for a small part of what has been spent.
        const std::uint64_t allowance = crew_.meter().states() / 8;
        for (Run nearby = runBy(Spread::Nearby); nearby.states() <= allowance;) {
            if (!nearby.advance()) return avoidable;
        }
    }
    runBy(hasSharpBound_ ? Spread::Bounded : Spread::Thorough).finish();
    return avoidable;
}

std::optional<std::vector<Move>> Searcher::findWithout(Deed deed, std::span<const Move> known) {
    const Terms terms{.restriction = {.never = deed}};
    Findings findings;
    if (hasSharpBound_) {
        findShortest({Algorithm::AStar, terms.restriction}, findings);
    } else {
        // The search keeps a copy of the positions.
        const Memory::Reservation forStops(crew_.meter().memory(), 2 * bytesOfPath(known));
        const std::vector<Stop> stops = crew_.space(terms).trace(known);
        Run(crew_, terms, [&](Brief brief) { return makeDetour(brief, stops, findings.solution); }).finish();
    }
    return findings.solution;
}

}  // namespace tileproof::solver
