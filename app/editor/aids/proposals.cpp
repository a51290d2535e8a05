#include "app/editor/aids/proposals.h"

#include "app/editor/support/text.h"
#include "core/edit/edit.h"
#include "core/game/properties.h"
#include "core/text/wording.h"
#include "solver/aids/suggest.h"
#include "solver/aids/what_if.h"

namespace tileproof::editor {
namespace {

QString statusOf(const solver::Suggestions& found, bool isPicked, bool isIntended) {
    QStringList status;
    if (!found.whyNotKept.empty()) {
        const QString plan = isPicked     ? Suggestions::tr("The picked plan")
                             : isIntended ? Suggestions::tr("The intended plan")
                                          : Suggestions::tr("The longest plan");
        status << Suggestions::tr("%1 could not be kept: %2.").arg(plan, toQt(found.whyNotKept));
    }
    status << (!found.ranked.empty() ? Suggestions::tr("Point at one to see it, and click to apply it.")
               : found.isComplete
                   ? Suggestions::tr("No single edit does it.")
                   : Suggestions::tr("No single edit was found, but some were too large to settle."));
    return status.join(' ');
}

}  // namespace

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
    setStatus(status);
}

void Proposals::forget() {
    stop();
    clear();
}

void Proposals::clear() {
    levels_.clear();
    items_.setRows({});
}

void Proposals::setStatus(const QString& status) {
    status_ = status;
    emit changed();
}

std::optional<Level> Proposals::levelAt(int index) const {
    return index >= 0 && index < std::ssize(levels_) ? std::optional(levels_[index]) : std::nullopt;
}

Suggestions::Suggestions(Document& document, Stage& stage, LiveVerdict& verdict, Reasons& reasons)
    : document_(document), stage_(stage), verdict_(verdict), reasons_(reasons) {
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

void Suggestions::start(int mostEdits) {
    if (goal().isEmpty()) return;
    const solver::Solution* const picked = reasons_.pickedPlan();
    begin([this, mostEdits, drawn = document_.level(), known = *verdict_.report(),
           kept = picked != nullptr ? std::optional(*picked) : std::nullopt](const Worker::Line& line) {
        solver::SuggestOptions options{.mostEdits = mostEdits,
                                       .budgetForEach = solver::budgetForVariants(known.states, line.cancel),
                                       .kept = kept};
        options.onFound = [&](const std::vector<solver::Suggestion>& ranked) {
            line.post([this, ranked] {
                clear();
                for (const solver::Suggestion& found : ranked) add(found.level, found.report, toQt(found.text()));
                if (previewed_ >= 0) preview(previewed_, true);
            });
        };
        // The plan that is picked takes the place of the intended one.
        Level level = drawn;
        const bool isReplaced = kept && known.intended;
        if (isReplaced) level.setProperty(key::kSolution, kept->text);
        const solver::Suggestions found = solver::suggest(
            level, isReplaced ? solver::check(level, {.budget = {.cancel = line.cancel}}) : known, options);

        const QString status = statusOf(found, kept.has_value(), known.intended.has_value());
        line.post([this, status] { finish(status); });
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

}  // namespace tileproof::editor
