#include "app/editor/aids/findings.h"

#include <QObject>
#include <algorithm>

#include "app/editor/support/text.h"
#include "core/game/properties.h"
#include "solver/requirement.h"
#include "solver/wording.h"

namespace tileproof::editor {
namespace {

Finding row(const QString& kind, const QString& heading, const QString& text, std::string_view moves = {},
            bool warns = false) {
    return {kind, heading, text, toQt(moves), warns};
}

QString linesOf(const std::vector<std::string>& items) {
    constexpr qsizetype kMost = 6;
    const QStringList lines = toQt(items);
    if (lines.size() <= kMost) return lines.join('\n');
    return lines.first(kMost - 1).join('\n') + QObject::tr("\nand %1 more").arg(lines.size() - kMost + 1);
}

}  // namespace

std::vector<Finding> findingsOf(const Level& level, const solver::Report& report) {
    QList<Finding> rows;
    if (report.solution) {
        rows << row("shortest", report.optimal ? QObject::tr("Shortest") : QObject::tr("A solution"),
                    toQt(solver::lengthOf(report)), report.solution->text);
    }
    if (report.minimal && report.alternative) {
        const solver::Solution& one = *report.minimal;
        const solver::Solution& other = *report.alternative;
        rows << row("minimal", QObject::tr("Only in one way"), linesOf(solver::deedsOnlyIn(one, other)), one.text)
             << row("alternative",
                    QObject::tr("Only in another, from move %1").arg(solver::partingMove(one, other)),
                    linesOf(solver::deedsOnlyIn(other, one)), other.text);
    } else if (report.minimal && !report.minimal->plan.empty()) {
        rows << row("minimal", QObject::tr("The plan"), linesOf(report.minimal->deeds), report.minimal->text);
    }
    if (report.intended) {
        rows << row("intended", QObject::tr("Intended"), toQt(solver::intendedOf(report)),
                    level.property(key::kSolution), report.intended != solver::Intended::Ok);
    }
    if (report.bypass)
        rows << row("bypass", QObject::tr("The bypass"), linesOf(report.bypass->deeds), report.bypass->text, true);
    if (const auto idle = solver::unlistedIdle(level, report); !idle.empty()) {
        rows << row("idle", QObject::tr("Not needed: remove, or list as decoys"), linesOf(idle), {}, true);
    }
    // The pane is short, and what is wrong must not be scrolled out of sight.
    std::vector<Finding> sorted;
    for (const bool warns : {true, false})
        std::ranges::copy_if(rows, std::back_inserter(sorted),
                             [&](const Finding& one) { return one.warns == warns; });
    return sorted;
}

}  // namespace tileproof::editor
