#include "app/editor/aids/what_if.h"

#include <QDeadlineTimer>

#include "app/editor/support/text.h"
#include "solver/aids/what_if.h"

namespace tileproof::editor {
namespace {

/// By solver::Outcome, but for Same, which has no mark.
constexpr std::array<std::pair<const char*, const char*>, 7> kMarks{
    {{"if-unsettled", QT_TR_NOOP("Not settled in time")},
     {"if-breaks", QT_TR_NOOP("Breaks the level")},
     {"if-unique", QT_TR_NOOP("Makes it unique")},
     {"if-solvable", QT_TR_NOOP("Makes it solvable")},
     {"if-multiple", QT_TR_NOOP("Opens another way")},
     {"if-longer", QT_TR_NOOP("Makes it longer")},
     {"if-shorter", QT_TR_NOOP("Makes it shorter")}}};

}  // namespace

WhatIf::WhatIf(Document& document, Stage& stage, Toolbox& toolbox, LiveVerdict& verdict)
    : document_(document), stage_(stage), toolbox_(toolbox), verdict_(verdict) {
    connect(&verdict, &LiveVerdict::changed, this, &WhatIf::restart);
    connect(&toolbox, &Toolbox::choiceChanged, this, &WhatIf::restart);
    std::vector<LegendRow> rows;
    rows.reserve(kMarks.size());
    for (const auto& [piece, label] : kMarks) rows.push_back({tr(label), "mark/" + toQt(piece)});
    std::ranges::rotate(rows, rows.begin() + 1);
    legend_.setRows(std::move(rows));
}

void WhatIf::setActive(bool isActive) {
    isActive_ = isActive;
    restart();
}

void WhatIf::restart() {
    worker_.cancel();
    stage_.mark(Stage::Outcomes, {});
    const solver::Report before = verdict_.report() != nullptr ? *verdict_.report() : solver::Report();
    const bool canStart = !verdict_.isSearching() && !before.isUnsettled() && verdict_.fault().isEmpty();
    progress_ = canStart ? tr("Trying each cell…") : tr("It needs the level's own verdict first.");
    emit changed();
    if (!isActive_ || !canStart) return;
    const auto job = [this, before, level = document_.level(), edit = toolbox_.edit(),
                      stacks = stage_.relief().stackHeights](const Worker::Line& line) {
        std::vector<Mark> marks;
        QDeadlineTimer nextShowing(100);
        const int cells = level.size().area();
        for (int index = 0; index < cells && !line.cancel.stop_requested(); ++index) {
            const Point cell = level.size().pointAt(index);
            if (Level edited = level; !apply(edited, edit, cell) && edited != level) {
                const auto outcome =
                    solver::outcomeOf(before, edited, solver::budgetForVariants(before.states, line.cancel));
                if (outcome != solver::Outcome::Same)
                    marks.push_back({kMarks[static_cast<std::size_t>(outcome)].first, cell, stacks[cell]});
            }
            if (!nextShowing.hasExpired() && index + 1 < cells) continue;
            nextShowing.setRemainingTime(100);
            line.post([=, this] {
                stage_.mark(Stage::Outcomes, marks);
                progress_ = tr("Tried %1 of %2 cells.").arg(index + 1).arg(cells);
                emit changed();
            });
        }
    };
    worker_.start(job, [this](const QString& fault) {
        stage_.mark(Stage::Outcomes, {});
        progress_ = fault;
        emit changed();
    });
}

}  // namespace tileproof::editor
