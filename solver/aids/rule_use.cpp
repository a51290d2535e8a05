#include "solver/aids/rule_use.h"

#include <algorithm>

#include "core/game/game.h"
#include "solver/aids/inquiry.h"

namespace tileproof::solver {
namespace {

std::optional<Plan> searchRules(const Level& level, const Budget& budget,
                                const std::function<Plan(Searcher&)>& search) {
    return inquire(level, budget, [&](Inquiry& inquiry) { return search(inquiry.searcher()); }, SpaceKind::OfRules);
}

Plan united(const Plan& one, const Plan& other) {
    Plan plan;
    std::ranges::set_union(one, other, std::back_inserter(plan));
    return plan;
}

Plan without(const Plan& one, const Plan& other) {
    Plan plan;
    std::ranges::set_difference(one, other, std::back_inserter(plan));
    return plan;
}

}  // namespace

RuleUse ruleUseOf(const Level& level, const Report& report, const Budget& budget) {
    if (!level.game().spec().needsItsFile || report.whyUnprovable) return {};
    RuleUse use;
    if (report.solution) {
        use.needed = searchRules(level, budget, [&moves = report.solution->moves](Searcher& searcher) {
            return united(searcher.ruleLines().atStart, searcher.findUnavoidable(moves));
        });
    }
    use.unused = searchRules(level, budget, [](Searcher& searcher) {
        const RuleLines lines = searcher.ruleLines();
        const Plan open = without(lines.possible, lines.atStart);
        return without(lines.all, united(lines.atStart, without(open, searcher.findNeverDone(open))));
    });
    return use;
}

}  // namespace tileproof::solver
