#include "solver/aids/plans.h"

#include <deque>
#include <set>

#include "core/game/properties.h"
#include "solver/aids/inquiry.h"
#include "solver/prover.h"

namespace tileproof::solver {
namespace {

/// No minimal plan is part of another, so any other lacks some deed of the one in hand. The search branches on
/// the first deed that it lacks, and forbids that one from there on.
class PlanLister {
public:
    PlanLister(Inquiry& inquiry, std::vector<Solution>& found) : inquiry_(inquiry), found_(found) {}

    /// False if there are too many. It goes breadth first, so that those it finds are not the most winding.
    bool listAll() {
        for (std::deque<Branch> open(1); !open.empty(); open.pop_front()) {
            Branch branch = std::move(open.front());
            const Solution solution = minimalWithout(branch.never);
            if (found_.size() > kMostPlans) return false;
            Plan doubtful = solution.plan;
            std::erase_if(doubtful, [&](Deed deed) { return branch.kept.contains(deed); });
            const auto lacked =
                inquiry_.searcher().findAvoidable(doubtful, solution.moves, {.never = branch.never});
            if (!lacked) continue;
            open.push_back(branch);
            open.back().never.push_back(*lacked);
            branch.kept.insert(*lacked);
            open.push_back(std::move(branch));
        }
        return true;
    }

private:
    /// The minimal plans that have all of `kept` and none of `never`. Some solution has none of those.
    struct Branch {
        std::vector<Deed> never;
        std::set<Deed> kept;
    };

    Solution minimalWithout(const Plan& never) {
        const Restriction restriction{.never = never};
        const auto known =
            std::ranges::find_if(found_, [&](const Solution& one) { return restriction.allows(one.plan); });
        if (known != found_.end()) return *known;
        const std::optional<Solution> any = inquiry_.shortestUnder(restriction);
        if (!any) throw std::logic_error("one search found a solution that another cannot find");
        return found_.emplace_back(inquiry_.shrink(*any));
    }

    Inquiry& inquiry_;
    std::vector<Solution>& found_;
};

Level withGrain(Level level, std::string name) {
    level.setProperty(key::kUniqueBy, std::move(name));
    return level;
}

std::vector<std::string> piecesIn(const Level& level, const Solution& solution) {
    if (!level.game().spec().hasPieces) return {};
    const Level coarse = withGrain(level, "pieces");
    const auto session = level.game().play().session(coarse);
    std::set<std::string> pieces;
    for (const Move move : solution.moves) {
        for (const Deed deed : session->play(move).deeds) {
            const std::string text = level.game().text().describeDeed(coarse, deed);
            pieces.insert(text.substr(text.find(' ') + 1));
        }
    }
    return {pieces.begin(), pieces.end()};
}

}  // namespace

MinimalPlans minimalPlansOf(const Level& level, const Report& report, const Budget& budget) {
    std::vector<Solution> found;
    for (const std::optional<Solution>& known : {report.minimal, report.alternative}) {
        if (known) found.push_back(*known);
    }
    MinimalPlans result{.areAll = report.verdict == Verdict::Unique || report.verdict == Verdict::Unsolvable};
    if (report.verdict == Verdict::Multiple) {
        const auto list = [&](Inquiry& inquiry) { return PlanLister(inquiry, found).listAll(); };
        result.areAll = inquire(level, budget, list).value_or(false);
    }
    found.resize(std::min(found.size(), kMostPlans));

    std::ranges::sort(found, {}, [](const Solution& one) {
        return std::tuple(-std::ssize(one.plan), one.moves.size(), one.text);
    });
    for (Solution& solution : found) {
        if (result.plans.empty()) result.shared = solution.plan;
        std::erase_if(result.shared, [&](Deed deed) { return !std::ranges::binary_search(solution.plan, deed); });
        std::vector<std::string> pieces = piecesIn(level, solution);
        const auto last =
            std::ranges::find(result.plans.rbegin(), result.plans.rend(), pieces, &MinimalPlan::pieces);
        result.plans.insert(last == result.plans.rend() ? result.plans.end() : last.base(),
                            {std::move(solution), std::move(pieces)});
    }
    return result;
}

std::optional<CoarserGrain> uniqueGrainOf(const Level& level, const Budget& budget) {
    std::vector<std::string> names;
    if (grainOf(level) == Grain::Steps) names.emplace_back("deeds");
    if (grainOf(level) != Grain::Pieces && level.game().spec().hasPieces) names.emplace_back("pieces");
    const SharedBudget shared(budget);
    for (const std::string& name : names) {
        const Report report = check(withGrain(level, name), {.budget = shared.next(), .settlesForAny = false});
        if (report.verdict == Verdict::Unique) return CoarserGrain{name, isWonByWalking(report)};
    }
    return std::nullopt;
}

}  // namespace tileproof::solver
