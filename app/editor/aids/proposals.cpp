#include "app/editor/aids/proposals.h"

#include "app/editor/support/text.h"
#include "app/editor/view/icons.h"
#include "core/edit/edit.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/text/wording.h"
#include "solver/aids/generate.h"
#include "solver/aids/suggest.h"
#include "solver/aids/what_if.h"

namespace tileproof::editor {

void Proposals::begin(std::function<void(const Worker::Line&)> job) {
    forget();
    isRunning_ = true;
    status_ = tr("Searching…");
    worker_.start(std::move(job), [this](const QString& fault) { finish(fault); });
    emit changed();
}

void Proposals::add(Level level, const solver::Report& report, const QString& title, const QString& picture) {
    QStringList facts{toQt(nameOf(report.verdict))};
    if (report.solution) facts << toQt(counted(report.solution->moves.size(), "move"));
    if (report.minimal) facts << toQt(counted(report.minimal->plan.size(), "deed"));
    levels_.push_back(std::move(level));
    std::vector<Item> rows = items_.rows();
    rows.push_back({title, facts.join(", "), picture});
    items_.setRows(std::move(rows));
}

void Proposals::finish(const QString& status) {
    worker_.cancel();
    isRunning_ = false;
    status_ = status;
    emit changed();
}

void Proposals::forget() {
    stop();
    levels_.clear();
    items_.setRows({});
}

std::optional<Level> Proposals::levelAt(int index) const {
    return index >= 0 && index < std::ssize(levels_) ? std::optional(levels_[index]) : std::nullopt;
}

Suggestions::Suggestions(Document& document, Stage& stage, LiveVerdict& verdict)
    : document_(document), stage_(stage), verdict_(verdict) {
    connect(&document, &Document::levelChanged, this, [this] {
        forget();
        if (previewed_ >= 0) preview(previewed_, false);
    });
    // The pen clears the ghost as the pointer leaves the map, which may be after it has reached a row.
    connect(&stage, &Stage::hoverChanged, this, [this] {
        if (previewed_ >= 0 && !stage_.hovered()) preview(previewed_, true);
    });
    connect(&verdict, &LiveVerdict::changed, this, &Suggestions::goalChanged);
}

QString Suggestions::goal() const {
    const auto goal = verdict_.report() != nullptr ? solver::goalFor(*verdict_.report()) : std::nullopt;
    if (!goal) return {};
    return goal == solver::Goal::Unique ? "unique" : "solvable";
}

void Suggestions::start() {
    constexpr int kMost = 20;
    const auto goal = verdict_.report() != nullptr ? solver::goalFor(*verdict_.report()) : std::nullopt;
    if (!goal) return;
    begin([this, aim = *goal, level = document_.level(),
           states = verdict_.report()->states](const Worker::Line& line) {
        int count = 0;
        const int unsettled = solver::suggest(
            level, aim, solver::budgetForVariants(states, line.cancel), [&](const solver::Suggestion& found) {
                line.post([this, found] { add(found.level, found.report, toQt(found.edit)); });
                return ++count < kMost;
            });
        const QString none = unsettled == 0
                                 ? tr("No single edit does it.")
                                 : tr("None was found, but %1 edits were too large to settle.").arg(unsettled);
        line.post([=, this] { finish(count == 0 ? none : tr("Point at one to see it, and click to apply it.")); });
    });
}

void Suggestions::preview(int index, bool isShown) {
    // The pointer may enter one row before it has left the last.
    if (!isShown && index != previewed_) return;
    previewed_ = isShown ? index : -1;
    const std::optional<Level> level = levelAt(previewed_);
    stage_.showGhost(document_.level(), level);
    const std::vector<Point> cells = level ? differingCells(document_.level(), *level) : std::vector<Point>();
    stage_.mark(Stage::Hint, marksOn("hint", cells));
}

void Suggestions::apply(int index) {
    if (auto level = levelAt(index)) document_.edit(std::move(*level), titleAt(index));
}

void Generator::start(int seed, int count) {
    if (const auto objection = objectToPlaying(document_.level())) {
        finish(sentence(*objection));
        return;
    }
    begin([this, seed, count, level = document_.level()](const Worker::Line& line) {
        int made = 0;
        solver::generate(level, seed, std::max(1U, solver::usableThreads() - 1), line.cancel,
                         [&](const solver::Generated& found) {
                             line.post([this, found] {
                                 add(found.level, found.report, toQt(found.level.property(key::kTitle)),
                                     iconId(found.level));
                             });
                             return ++made < count;
                         });
        line.post([this, made] {
            finish(made == 0          ? tr("Every cell is locked.")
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
