#include "app/editor/aids/findings.h"

#include <QObject>
#include <algorithm>

#include "app/editor/support/text.h"
#include "core/game/narration.h"
#include "core/game/properties.h"
#include "core/text/wording.h"
#include "solver/requirement.h"
#include "solver/wording.h"

namespace tileproof::editor {
namespace {

Finding row(const QString& kind, const QString& heading, const QString& text, std::string_view moves = {},
            bool warns = false) {
    return {kind, heading, text, toQt(moves), warns};
}

QString linesOf(const Level& level, const solver::Solution& solution) {
    QStringList lines;
    for (const ToldDeed& told : tellDeeds(level, solution.moves)) lines << toQt(told.text);
    return lines.join('\n');
}

}  // namespace

QString badgeOf(const Level& level, const solver::Report& report) {
    if (report.intended == solver::Intended::Fails && report.solution) return "intended fails";
    if (report.intended == solver::Intended::Bypassed) return "short cut";
    if (solver::isWonByWalking(report)) return "just a walk";
    const bool isTight =
        solver::assess(level, report, solver::Requirement::Tight).outcome == solver::Compliance::Outcome::Met;
    return isTight ? "tight" : toQt(nameOf(report.verdict));
}

std::vector<Finding> findingsOf(const Level& level, const solver::Report& report) {
    std::vector<Finding> rows;
    if (report.intended) {
        rows.push_back(row("intended", QObject::tr("Intended"), toQt(solver::intendedOf(report)),
                           level.property(key::kSolution), report.intended != solver::Intended::Ok));
    }
    if (report.bypass)
        rows.push_back(
            row("bypass", QObject::tr("The short cut"), linesOf(level, *report.bypass), report.bypass->text, true));
    QStringList idle;
    for (const std::string& name : solver::unlistedIdle(level, report))
        idle << toQt(capitalised(withCellsInWords(name)));
    if (!idle.isEmpty())
        rows.push_back(
            row("idle", QObject::tr("Not needed: remove, or list as decoys"), idle.join('\n'), {}, true));
    if (report.solution) {
        rows.push_back(row("shortest", report.optimal ? QObject::tr("The shortest win") : QObject::tr("A win"),
                           toQt(solver::lengthOf(report)), report.solution->text));
    }
    if (report.minimal && !report.alternative && !report.minimal->plan.empty())
        rows.push_back(row("minimal", QObject::tr("The deeds that it needs"), linesOf(level, *report.minimal),
                           report.minimal->text));
    return rows;
}

}  // namespace tileproof::editor
