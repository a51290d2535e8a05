#include "solver/searcher.h"

#include "core/games/game_table.h"
#include "solver/a_star.h"
#include "solver/avoidance.h"
#include "solver/breadth_first.h"

namespace tileproof::solver {
namespace {

template <Rules R>
class SearcherOf final : public Searcher {
public:
    SearcherOf(const Level& level, Meter& meter, std::span<const Move> played)
        : rules_(level), meter_(meter), isGuided_(level.game().spec().hasSharpBound) {
        SilentSink sink;
        start_ = rules_.start(sink);
        isOpen_ = start_.status == Status::Playing && !rules_.isDead(start_, kNoMove);
        for (const Move move : played) {
            rules_.apply(start_, move, sink);
            isOpen_ = isOpen_ && start_.status == Status::Playing && !rules_.isDead(start_, move);
        }
    }

    void findShortest(const Query& query, Findings& findings) override {
        if (!isOpen_) {
            meter_.countState();
            if (start_.status == Status::Won) findings.solution.emplace();
            if (query.countSolutions) findings.count = findings.solution ? 1 : 0;
            return;
        }
        findings.lowerBound = std::max(1, rules_.lowerBound(start_));
        if (query.restriction.isOpen()) {
            search<SilentSink>(query, findings);
        } else {
            search<DeedSink>(query, findings);
        }
    }

    std::optional<Deed> findAvoidable(const Plan& plan, const Restriction& restriction) override {
        if (plan.empty()) return std::nullopt;
        if (isOpen_) return AvoidanceSearch<R>(rules_, start_, plan, restriction, isGuided_, meter_).search();
        return start_.status == Status::Won ? std::optional(plan.front()) : std::nullopt;
    }

private:
    template <class Sink>
    void search(const Query& query, Findings& findings) {
        if (query.algorithm == Algorithm::AStar) {
            AStar<R, Sink>(rules_, start_, query, meter_).search(findings);
        } else if (!isGuided_) {
            BreadthFirst<R, Sink>(rules_, start_, query, std::nullopt, meter_).search(findings);
        } else {
            const int least = findings.lowerBound;
            for (int slack = 0;
                 !BreadthFirst<R, Sink>(rules_, start_, query, least + slack, meter_).search(findings);
                 slack += 1 + (slack / 4)) {
                findings.lowerBound = least + slack + 1;
            }
        }
    }

    R rules_;
    Meter& meter_;
    bool isGuided_;
    R::State start_;
    bool isOpen_ = false;
};

}  // namespace

std::unique_ptr<Searcher> makeSearcher(const Level& level, Meter& meter, std::span<const Move> played) {
    return withRulesOf(level.game(), [&]<class R>(std::type_identity<R>) -> std::unique_ptr<Searcher> {
        return std::make_unique<SearcherOf<R>>(level, meter, played);
    });
}

}  // namespace tileproof::solver
