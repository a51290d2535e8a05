#include "app/editor/aids/live_verdict.h"

#include <cmath>

#include "app/editor/support/text.h"
#include "core/game/identity.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/text/wording.h"
#include "solver/aids/difficulty.h"
#include "solver/prover.h"
#include "solver/wording.h"

namespace tileproof::editor {
namespace {

constexpr double kFirstSeconds = 10;
constexpr double kFirstBytes = 1024.0 * 1024 * 1024;
constexpr double kGrowth = 4;

}  // namespace

QByteArray questionOf(const Level& level) {
    std::string keys;
    for (const std::string_view name : {key::kSolution, key::kCounts, key::kIgnores})
        (keys += level.property(name)) += '\n';
    return QByteArray::number(static_cast<int>(grainOf(level))) + ' ' +
           QByteArray::fromStdString(keys + identityOf(level));
}

solver::Budget budgetToExplain(const solver::Report& report, const std::stop_token& cancel) {
    return {
        .seconds = 3, .states = 1'000'000 + (10 * report.states), .bytes = std::size_t{1} << 29U, .cancel = cancel};
}

LiveVerdict::LiveVerdict(Document& document) : document_(document) {
    connect(this, &LiveVerdict::changed, this, &LiveVerdict::effortChanged);
    connect(this, &LiveVerdict::changed, this, &LiveVerdict::listFindings);
    connect(&document, &Document::levelChanged, this, &LiveVerdict::follow);
    follow();
}

void LiveVerdict::follow() {
    if (const QByteArray question = questionOf(document_.level()); std::exchange(question_, question) != question) {
        worker_.cancel();
        searching_ = false;
        round_ = 0;
        fault_.clear();
        const Answer* const known = answers_.object(question_);
        answer_ = known == nullptr ? std::nullopt : std::optional(*known);
        if (!answer_) search(0);
    }
    emit changed();
}

void LiveVerdict::searchLonger() {
    if (!canSearchLonger()) return;
    search(++round_);
    emit changed();
}

void LiveVerdict::search(int round) {
    searching_ = true;
    progress_ = {};
    const auto job = [this, growth = std::pow(kGrowth, round),
                      level = document_.level()](const Worker::Line& line) {
        solver::Options options{.findIdle = true};
        options.budget.seconds = kFirstSeconds * growth;
        options.budget.bytes = static_cast<std::size_t>(
            std::min(kFirstBytes * growth, static_cast<double>(solver::safeMemoryBytes())));
        options.budget.cancel = line.cancel;
        // One core is left for the window.
        options.budget.threads = std::max(1U, solver::usableThreads() - 1);
        options.budget.onProgress = [&](const solver::Progress& progress) {
            line.post([this, progress] {
                progress_ = progress;
                emit effortChanged();
            });
        };
        options.onInterim = [&](const solver::Report& early) { line.post([this, early] { show(early, false); }); };
        const auto objection = objectToPlaying(level);
        const Answer answer = objection ? Answer(failure(*objection)) : Answer(solver::check(level, options));
        line.post([this, answer] { show(answer, true); });
    };
    worker_.start(job, [this](const QString& fault) { showFault(fault); });
}

void LiveVerdict::showFault(const QString& fault) {
    // After a longer search, the cache has what the first one said.
    answers_.remove(question_);
    answer_.reset();
    fault_ = fault;
    searching_ = false;
    emit changed();
}

void LiveVerdict::show(Answer answer, bool isFinal) {
    if (isFinal) answers_.insert(question_, new Answer(answer));
    answer_ = std::move(answer);
    searching_ = !isFinal;
    emit changed();
}

QString LiveVerdict::word() const {
    if (!fault_.isEmpty()) return toQt(solver::kFaultWord);
    if (!answer_) return "checking";
    return report() == nullptr ? "unplayable" : toQt(nameOf(report()->verdict));
}

QString LiveVerdict::claim() const {
    if (!fault_.isEmpty()) return fault_;
    if (!answer_) return tr("The solver is at work on this level.");
    return *answer_ ? toQt(solver::claimOf(**answer_)) : sentence(answer_->error().message);
}

QString LiveVerdict::difficulty() const {
    const auto estimate = report() != nullptr ? solver::estimateDifficulty(*report()) : std::nullopt;
    return estimate ? tr("Estimated difficulty: %1 of 10").arg(*estimate, 0, 'f', 1) : QString();
}

bool LiveVerdict::isSuspicious() const {
    return report() != nullptr && solver::isWonByWalking(*report());
}

void LiveVerdict::listFindings() {
    findings_.setRows(report() == nullptr ? std::vector<Finding>() : findingsOf(document_.level(), *report()));
}

bool LiveVerdict::canSearchLonger() const {
    return !searching_ && report() != nullptr && report()->cutShortBy;
}

QString LiveVerdict::effort() const {
    const auto tally = [](std::uint64_t states, double seconds) {
        return tr("%1 in %2 s").arg(toQt(counted(states, "state"))).arg(seconds, 0, 'f', 2);
    };
    if (searching_) return sentence(describe(progress_.phase)) + "\n" + tally(progress_.states, progress_.seconds);
    return report() == nullptr ? QString() : tally(report()->states, report()->seconds);
}

}  // namespace tileproof::editor
