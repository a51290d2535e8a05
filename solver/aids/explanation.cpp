#include "solver/aids/explanation.h"

#include <fmt/format.h>

#include "core/text/wording.h"
#include "solver/aids/inquiry.h"
#include "solver/wording.h"

namespace tileproof::solver {
namespace {

std::string plansInWords(const MinimalPlans& found) {
    const std::size_t shared = found.shared.size();
    return fmt::format("It can be won in {}{}. {} {}.", found.areAll ? "" : "at least ",
                       counted(found.plans.size(), "way"), found.areAll ? "They share" : "Those listed share",
                       shared == 0 ? "no deed" : counted(shared, "deed"));
}

Survey surveyWithin(const Level& level, const Budget& budget) {
    const SharedBudget shared(budget);
    const Interruption byBudget = shared.interruption();
    try {
        return survey(level, kUsualPositions, budget.cancel);
    } catch (const Stopped&) {
        return {.isComplete = false};
    }
}

}  // namespace

Explanation explain(const Level& level, const Report& report, const Budget& budget,
                    const std::function<void(const Explanation&)>& onPart) {
    Explanation result;
    const auto show = [&] {
        if (onPart) onPart(result);
    };
    if (report.verdict == Verdict::Unsolvable) {
        result.survey = surveyWithin(level, budget);
        result.plans.areAll = true;
        show();
        Blame blame = blameFor(level, result.survey, budget);
        result.cells = std::move(blame.cells);
        result.text = std::move(blame.text);
        return result;
    }

    result.plans = minimalPlansOf(level, report, budget);
    result.text = report.verdict == Verdict::Multiple ? plansInWords(result.plans) : claimOf(report);
    if (report.verdict != Verdict::Multiple) return result;
    show();
    result.uniqueBy = uniqueGrainOf(level, budget);
    if (const auto& grain = result.uniqueBy) {
        result.text += fmt::format(" With \"unique-by: {}\" it is unique{}.", grain->name,
                                   grain->isJustAWalk ? ", but only as a walk" : "");
    }
    return result;
}

}  // namespace tileproof::solver
