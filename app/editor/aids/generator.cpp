#include "app/editor/aids/generator.h"

#include "app/editor/support/text.h"
#include "app/editor/view/icons.h"
#include "core/edit/edit.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/text/wording.h"
#include "solver/aids/generate.h"

namespace tileproof::editor {

void Generator::listBrushes() {
    const Level& level = document_.level();
    const std::vector<std::string> usual = solver::usualBrushesOf(level);
    std::vector<BrushRow> rows;
    for (const Brush& brush : level.game().spec().brushes) {
        if (const std::string label = labelOf(level, brush);
            !label.empty() && level.game().spec().isWorthTrying(brush))
            rows.push_back({brush.id, toQt(label), iconId(level, brush), std::ranges::count(usual, brush.id) > 0});
    }
    brushes_.setRows(std::move(rows));
}

void Generator::toggleBrush(int index) {
    std::vector<BrushRow> rows = brushes_.rows();
    rows.at(index).isUsed = !rows[index].isUsed;
    brushes_.setRows(std::move(rows));
}

void Generator::start(int seed, int count, QSize size, int fewestDeeds, int mostDeeds) {
    if (const auto objection = objectToPlaying(document_.level())) return finish(sentence(*objection));
    bestPicture_.clear();
    emit bestChanged();
    std::vector<std::string> used;
    for (const BrushRow& brush : brushes_.rows()) {
        if (brush.isUsed) used.push_back(brush.id);
    }
    begin([=, this, level = document_.level()](const Worker::Line& line) {
        solver::GenerateOptions options{static_cast<std::uint32_t>(seed),
                                        std::max(1U, solver::usableThreads() - 1),
                                        line.cancel,
                                        used,
                                        Size{size.width(), size.height()},
                                        fewestDeeds,
                                        mostDeeds > 0 ? std::optional(mostDeeds) : std::nullopt};
        int made = 0;
        options.onProgress = [&](int attempts, const std::optional<solver::Generated>& best) {
            QString status =
                tr("%1 of %2 made, in %3.").arg(made).arg(count).arg(toQt(counted(attempts, "attempt")));
            if (best && best->report.minimal)
                status +=
                    tr(" The best so far has %1.").arg(toQt(counted(best->report.minimal->plan.size(), "deed")));
            line.post([this, status, best] {
                bestPicture_ = best ? iconId(best->level) : QString();
                emit bestChanged();
                setStatus(status);
            });
        };
        const Result<void> done = solver::generate(level, options, [&](const solver::Generated& found) {
            line.post([this, found] {
                add(found.level, found.report, toQt(found.level.property(key::kTitle)), iconId(found.level));
            });
            return ++made < count;
        });
        line.post([this, done] {
            finish(!done              ? sentence(done.error().message)
                   : game_.isActive() ? tr("Click one to add it to the game.")
                                      : tr("Click one to open it in a tab."));
        });
    });
}

void Generator::open(int index) {
    std::optional<Level> level = levelAt(index);
    if (!level) return;
    if (!level->game().spec().needsItsFile) return tabs_.openUnsaved(std::move(*level));
    if (game_.isActive()) game_.add(*level);
}

}  // namespace tileproof::editor
