#include "app/editor/panes/problem_list.h"

#include "app/drawing/terrain_mesh.h"
#include "app/editor/support/text.h"
#include "c64/runtime.h"
#include "solver/requirement.h"
#include "solver/wording.h"

namespace tileproof::editor {

ProblemList::ProblemList(Document& document, Stage& stage, Selection& selection, LiveVerdict& verdict)
    : document_(document), stage_(stage), selection_(selection), verdict_(verdict) {
    // The verdict changes with every edit, too.
    connect(&verdict, &LiveVerdict::changed, this, &ProblemList::follow);
    follow();
}

std::vector<Problem> ProblemList::solversProblems() const {
    if (!verdict_.fault().isEmpty()) return {{"an internal error kept the solver from checking it"}};
    const solver::Report* const report = verdict_.report();
    if (report == nullptr) return {};
    const Level& level = document_.level();
    std::vector<Problem> found;
    if (report->verdict == solver::Verdict::Unsolvable) found.emplace_back("it cannot be won");
    if (report->verdict == solver::Verdict::Multiple) found.emplace_back("it can be won in more than one way");
    if (solver::isWonByWalking(*report)) found.emplace_back("it can be won by walking alone");
    if (report->intended == solver::Intended::Fails)
        found.emplace_back("the intended solution fails: " + report->whyIntendedFails);
    if (report->intended == solver::Intended::Bypassed) found.emplace_back("the intended solution is bypassed");
    for (const Offer& offer : solver::idleOffers(level, *report))
        found.emplace_back("not needed, and not a decoy: " + offer.name, offer.cell);
    return found;
}

void ProblemList::follow() {
    const Level& level = document_.level();
    problems_ = level.game().play().problems(level);
    const auto grave = std::ssize(problems_);
    std::ranges::move(level.game().play().oddities(level), std::back_inserter(problems_));
    std::ranges::move(solversProblems(), std::back_inserter(problems_));
    const bool hasProgram = c64::runtimeOf(level.game()) != nullptr;
    for (const c64::Misfit& misfit : hasProgram ? c64::misfitsOf(level) : std::vector<c64::Misfit>())
        problems_.emplace_back(misfit.reason,
                               misfit.cells.empty() ? std::nullopt : std::optional(misfit.cells.front()));

    std::vector<Item> items;
    items.reserve(problems_.size());
    for (const auto& [text, cell, inListing] : problems_)
        items.push_back({sentence(text), cell ? toQt(toText(*cell)) : QString(), std::ssize(items) < grave});
    items_.setRows(std::move(items));
}

void ProblemList::jumpTo(int index) {
    const std::optional<Point> cell = problems_.at(index).cell;
    if (!cell) return;
    selection_.select(Area{*cell, {1, 1}});
    stage_.pin(cell);
    stage_.camera()->reveal(ontoCell(stage_.relief().terrain, *cell).map(QVector3D()));
}

}  // namespace tileproof::editor
