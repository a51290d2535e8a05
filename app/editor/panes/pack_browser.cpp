#include "app/editor/panes/pack_browser.h"

#include <QFileInfo>

#include "app/editor/drawing/icons.h"
#include "app/editor/text.h"
#include "core/game/replay.h"
#include "core/text/level_text.h"
#include "core/text/properties.h"
#include "solver/aids/survey.h"
#include "solver/prover.h"

namespace tileproof::editor {

PackBrowser::PackBrowser(Document& document, Storage& storage) : storage_(storage) {
    pause_.setInterval(100);
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &PackBrowser::revise);
    connect(&storage, &Storage::changed, this, &PackBrowser::revise);
    connect(&document, &Document::levelChanged, this, &PackBrowser::revise);
}

void PackBrowser::revise() {
    ++revision_;
    emit changed();
}

PackBrowser::Judgement PackBrowser::judgementOf(int index) const {
    const Level* const level = storage_.packLevel(index);
    if (level == nullptr) return {"unreadable"};
    const auto found = judgements_.empty() ? judgements_.end() : judgements_.find(writeLevelText(*level));
    return found == judgements_.end() ? Judgement() : found->second;
}

double PackBrowser::difficulty(int index) const {
    return judgementOf(index).difficulty;
}

QVariantMap PackBrowser::row(int index) const {
    if (index < 0 || index >= storage_.levelCount())
        return {{"title", ""}, {"section", ""}, {"picture", ""}, {"verdict", ""}, {"difficulty", 0}};
    const files::Entry& entry = storage_.packEntry(index);
    const Level* const level = storage_.packLevel(index);
    const QString title = level != nullptr ? toQt(level->property(key::kTitle)) : QString();
    const Judgement judgement = judgementOf(index);
    return {{"title", title.isEmpty() ? QFileInfo(entry.file).fileName() : title},
            {"section", entry.section},
            {"picture", level != nullptr ? iconId(*level) : QString()},
            {"verdict", judgement.verdict},
            {"difficulty", judgement.difficulty}};
}

void PackBrowser::checkAll() {
    isChecking_ = true;
    revise();
    worker_.start([this, levels = storage_.levels()](const Worker::Line& line) {
        for (const Level& level : levels) {
            if (line.cancel.stop_requested()) return;
            const auto judge = [&]() -> Judgement {
                if (objectToPlaying(level)) return {"unplayable"};
                const solver::Report report = solver::check(
                    level, {.budget = {.seconds = 5, .bytes = std::size_t{1} << 30U, .cancel = line.cancel}});
                return {
                    toQt(nameOf(report.verdict)),
                    solver::estimateDifficulty(report, solver::survey(level, solver::kUsualPositions, line.cancel))
                        .value_or(0)};
            };
            const Judgement judgement = solver::catchFault(judge).value_or(Judgement{toQt(solver::kFaultWord)});
            line.post([this, judgement, text = writeLevelText(level)] {
                judgements_[text] = judgement;
                if (!pause_.isActive()) pause_.start();
            });
        }
        line.post([this] { stop(); });
    });
}

void PackBrowser::stop() {
    worker_.cancel();
    isChecking_ = false;
    revise();
}

}  // namespace tileproof::editor
