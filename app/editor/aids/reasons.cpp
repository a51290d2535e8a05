#include "app/editor/aids/reasons.h"

#include "app/editor/support/text.h"
#include "core/game/narration.h"
#include "core/text/wording.h"

namespace tileproof::editor {

Reasons::Reasons(Document& document, LiveVerdict& verdict) : document_(document), verdict_(verdict) {
    connect(&verdict, &LiveVerdict::changed, this, &Reasons::follow);
}

void Reasons::follow() {
    using enum solver::Verdict;
    const solver::Report* const report = verdict_.report();
    const bool hasReasons = report != nullptr && (report->verdict == Unsolvable || report->verdict == Multiple);
    const QByteArray question = hasReasons ? questionOf(document_.level()) : QByteArray();
    if (std::exchange(question_, question) == question) return;
    worker_.cancel();
    picked_ = -1;
    show({});
    if (!hasReasons) return;
    const auto job = [this, level = document_.level(), known = *report](const Worker::Line& line) {
        const auto post = [&](const solver::Explanation& part) { line.post([this, part] { show(part); }); };
        post(solver::explain(level, known, budgetToExplain(known, line.cancel), post));
    };
    worker_.start(job, [this](const QString& fault) { show({.text = fault.toStdString()}); });
}

void Reasons::show(solver::Explanation explanation) {
    explanation_ = std::move(explanation);
    const auto& [found, areAll, shared] = explanation_.plans;

    std::vector<Row> rows;
    std::vector<std::string> group;
    QStringList common;
    for (const auto& [solution, pieces] : found) {
        QStringList own;
        for (const ToldDeed& told : tellDeeds(document_.level(), solution.moves)) {
            if (!std::ranges::binary_search(shared, told.deed)) {
                own << toQt(told.text);
            } else if (rows.empty()) {
                common << toQt(told.text);
            }
        }
        QStringList names;
        for (const std::string& piece : pieces) names << toQt(withCellsInWords(piece));
        rows.push_back(
            {tr("Way %1: %2").arg(QString::number(rows.size() + 1), toQt(counted(solution.plan.size(), "deed"))),
             own.join('\n'), toQt(solution.text),
             std::exchange(group, pieces) == pieces ? QString() : tr("With %1").arg(names.join(", "))});
    }
    shared_ = common.join('\n');
    plans_.setRows(std::move(rows));
    emit changed();
}

void Reasons::pick(int plan) {
    picked_ = plan < plans_.count() ? plan : -1;
    emit changed();
}

const solver::Solution* Reasons::pickedPlan() const {
    return picked_ >= 0 && picked_ < plans_.count() ? &explanation_.plans.plans[picked_].solution : nullptr;
}

QString Reasons::grain() const {
    const auto& coarser = explanation_.uniqueBy;
    return coarser && !coarser->isJustAWalk ? toQt(coarser->name) : QString();
}

}  // namespace tileproof::editor
