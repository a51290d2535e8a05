#include "app/editor/source/game_check.h"

#include <QCryptographicHash>

#include "app/editor/aids/live_verdict.h"
#include "app/editor/support/text.h"
#include "core/game/level_text.h"
#include "core/games/puzzlescript/compile/compiler.h"
#include "core/games/puzzlescript/game.h"
#include "solver/aids/difficulty.h"
#include "solver/prover.h"

namespace tileproof::editor {
namespace {

QChar markOf(const std::optional<solver::RuleUse>& use, Deed line) {
    if (!use) return '?';
    if (use->unused && std::ranges::binary_search(*use->unused, line)) return 'u';
    if (!use->needed) return '?';
    return std::ranges::binary_search(*use->needed, line) ? 'n' : 'o';
}

QString summaryOf(const QString& marks) {
    const qsizetype first = marks.indexOf('n');
    if (first >= 0) {
        return (marks.left(first).contains('?') ? GameCheck::tr("Needed in level %1")
                                                : GameCheck::tr("First needed in level %1"))
            .arg(first + 1);
    }
    if (marks.contains('?')) return {};
    return marks.contains('o') ? GameCheck::tr("No level needs it") : GameCheck::tr("It never fires");
}

}  // namespace

/// Keeps its reports, as the older rules are asked about again at each change. Only one job uses it at a time.
class GameCheck::Checker {
public:
    Outcome check(const Level& level, const Game* comparedRules, bool tracesRules, const std::stop_token& cancel) {
        const solver::Report report = reportOf(level, cancel);
        Outcome outcome{.badge = badgeOf(level, report),
                        .difficulty = solver::estimateDifficulty(report).value_or(0)};
        if (const auto old = comparedRules != nullptr ? carriedOver(level, *comparedRules) : failure({}))
            outcome.change = solver::changeBetween(reportOf(*old, cancel), report, true);
        if (tracesRules) outcome.use = solver::ruleUseOf(level, report, budget(cancel));
        return outcome;
    }

private:
    static solver::Budget budget(const std::stop_token& cancel) {
        return {.seconds = 3, .bytes = std::size_t{1} << 29U, .cancel = cancel};
    }

    solver::Report reportOf(const Level& level, const std::stop_token& cancel) {
        const QByteArray key = QCryptographicHash::hash(questionOf(level), QCryptographicHash::Sha256);
        if (const solver::Report* const known = reports_.object(key)) return *known;
        solver::Report report = solver::check(level, {.budget = budget(cancel), .findIdle = true});
        if (!cancel.stop_requested()) reports_.insert(key, new solver::Report(report));
        return report;
    }

    QCache<QByteArray, solver::Report> reports_{2000};
};

GameCheck::GameCheck(Document& document, GameLevels& levels)
    : document_(document), levels_(levels), checker_(std::make_shared<Checker>()) {
    // The live verdict goes first, and a word is finished before its rule is tried.
    delay_.setInterval(300);
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &GameCheck::start);
    connect(&document, &Document::levelChanged, this, &GameCheck::follow);
}

void GameCheck::follow() {
    const auto game = levels_.isActive() ? document_.level().game().shared_from_this() : nullptr;
    if (!game && !game_) return;
    worker_.cancel();
    const auto& compared = document_.edited()->comparedRules;
    if (!game || !game_ || game->spec().rules != game_->spec().rules || compared != comparedRules_)
        outcomes_.clear();
    comparedRules_ = compared;

    const bool isSameGame = std::exchange(game_, game) == game;
    texts_.resize(levels_.count());
    for (int index = 0; index < levels_.count(); ++index) {
        const Level* const level = levels_.levelAt(index);
        if (!isSameGame || index == levels_.index()) texts_[index] = level != nullptr ? writeLevelText(*level) : "";
    }
    std::erase_if(outcomes_, [this](const auto& entry) { return std::ranges::count(texts_, entry.first) == 0; });
    delay_.start();
    listChanges();
}

void GameCheck::setTracesRules(bool traces) {
    if (std::exchange(tracesRules_, traces) != traces) follow();
}

void GameCheck::acceptChanges() {
    document_.edited()->comparedRules = comparedRules_ = game_;
    for (auto& [text, outcome] : outcomes_) outcome.change = {};
    follow();
}

const GameCheck::Outcome* GameCheck::outcomeAt(int index) const {
    const auto found = index >= 0 && index < std::ssize(texts_) ? outcomes_.find(texts_[index]) : outcomes_.end();
    return found == outcomes_.end() ? nullptr : &found->second;
}

bool GameCheck::isDone(int index) const {
    const Outcome* const outcome = outcomeAt(index);
    return texts_[index].empty() || (outcome != nullptr && (outcome->use || !tracesRules_));
}

QString GameCheck::badgeAt(int index) const {
    return outcomeAt(index) != nullptr ? outcomeAt(index)->badge : QString();
}

double GameCheck::difficultyAt(int index) const {
    return outcomeAt(index) != nullptr ? outcomeAt(index)->difficulty : 0;
}

QString GameCheck::progress() const {
    const int count = static_cast<int>(texts_.size());
    int done = 0;
    for (int index = 0; index < count; ++index) done += isDone(index) ? 1 : 0;
    return done == count ? QString() : tr("Checked %1 of %2 levels…").arg(done).arg(count);
}

void GameCheck::start() {
    if (!game_) return;
    std::vector<Level> waiting;
    for (int index = 0; index < levels_.count(); ++index) {
        if (!isDone(index))
            waiting.insert(index == levels_.index() ? waiting.begin() : waiting.end(), *levels_.levelAt(index));
    }
    worker_.start([this, waiting = std::move(waiting), checker = checker_, compared = comparedRules_,
                   traces = tracesRules_](const Worker::Line& line) {
        for (const Level& level : waiting) {
            if (line.cancel.stop_requested()) return;
            const Outcome outcome = solver::catchFault([&] {
                                        return checker->check(level, compared.get(), traces, line.cancel);
                                    }).value_or(Outcome{toQt(solver::kFaultWord), {}, solver::RuleUse()});
            line.post([this, outcome, text = writeLevelText(level)] {
                outcomes_[text] = outcome;
                listChanges();
            });
        }
        line.post([this] { finish(); });
    });
}

/// Rules that changed nothing become those to compare with, as a level that uses a new object fits no older ones.
void GameCheck::finish() {
    if (changes_.count() == 0) document_.edited()->comparedRules = comparedRules_ = game_;
}

void GameCheck::listChanges() {
    std::vector<ChangeRow> rows;
    for (const bool isWorse : {true, false}) {
        for (int index = 0; index < std::ssize(texts_); ++index) {
            const Outcome* const outcome = outcomeAt(index);
            if (outcome != nullptr && outcome->change.isProved() &&
                (outcome->change.kind == solver::Change::Kind::Worse) == isWorse)
                rows.push_back({index + 1,
                                tr("Level %1 %2.").arg(QString::number(index + 1), toQt(outcome->change.text)),
                                isWorse});
        }
    }
    changes_.setRows(std::move(rows));
    listRules();
    emit changed();
}

void GameCheck::listRules() {
    std::vector<RuleRow> rows;
    if (game_ && tracesRules_) {
        std::vector<std::optional<solver::RuleUse>> uses(texts_.size());
        for (int index = 0; index < std::ssize(uses); ++index) {
            if (const Outcome* const outcome = outcomeAt(index)) uses[index] = outcome->use;
        }
        const puzzlescript::Compiled& game = puzzlescript::compiledOf(*game_);
        for (const puzzlescript::RuleSyntax& rule : game.syntax.rules) {
            QString marks;
            for (const auto& use : uses) marks += markOf(use, rule.where.line);
            rows.push_back({rule.where.line, toQt(game.lines[rule.where.line - 1].text).simplified(),
                            summaryOf(marks), marks});
        }
    }
    rules_.setRows(std::move(rows));
}

}  // namespace tileproof::editor
