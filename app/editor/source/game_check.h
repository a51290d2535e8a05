#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QTimer>
#include <map>

#include "app/editor/source/game_levels.h"
#include "app/editor/support/worker.h"
#include "solver/aids/rule_use.h"
#include "solver/change.h"

namespace tileproof::editor {

/// Checks all the levels of a designer's own game in the background, the open one first. It tells what the rules as
/// they are now have done to them, and which rules each level needs.
class GameCheck : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its game check.")
    /// Each has its level's `number`, a `message`, and whether that `isWorse`.
    Q_PROPERTY(tileproof::editor::RowModel* changes READ changes CONSTANT)
    /// Empty when all levels have been checked.
    Q_PROPERTY(QString progress READ progress NOTIFY changed)
    /// Which rules a level needs takes further searches, so they are made only when asked for.
    Q_PROPERTY(bool tracesRules READ tracesRules WRITE setTracesRules NOTIFY changed)
    /// Each has a `line`, its `code`, a `summary`, and `marks` with a letter for each level: n if the level needs
    /// the rule, o if it can do without, u if the rule never fires there, and ? if that is not known.
    Q_PROPERTY(tileproof::editor::RowModel* rules READ rules CONSTANT)

public:
    GameCheck(Document& document, GameLevels& levels);

    RowModel* changes() { return &changes_; }
    [[nodiscard]] QString progress() const;
    [[nodiscard]] bool tracesRules() const { return tracesRules_; }
    void setTracesRules(bool traces);
    RowModel* rules() { return &rules_; }
    /// Empty, and 0, until they are known.
    [[nodiscard]] QString badgeAt(int index) const;
    [[nodiscard]] double difficultyAt(int index) const;

    /// From now on, changes are told against the rules as they are.
    Q_INVOKABLE void acceptChanges();

signals:
    void changed();

private:
    class Checker;
    struct Outcome {
        QString badge;
        solver::Change change;
        std::optional<solver::RuleUse> use;
        double difficulty = 0;
    };
    struct ChangeRow {
        int number = 0;
        QString message;
        bool isWorse = false;
    };
    struct RuleRow {
        int line = 0;
        QString code;
        QString summary;
        QString marks;
    };

    void follow();
    void start();
    void finish();
    void listChanges();
    void listRules();
    [[nodiscard]] const Outcome* outcomeAt(int index) const;
    [[nodiscard]] bool isDone(int index) const;

    Document& document_;
    GameLevels& levels_;
    std::shared_ptr<const Game> game_;
    std::shared_ptr<const Game> comparedRules_;
    /// Each level as text, which is empty if it cannot be read.
    std::vector<std::string> texts_;
    /// By those texts. They are dropped when either set of rules changes, so that none can be stale.
    std::map<std::string, Outcome> outcomes_;
    bool tracesRules_ = false;
    ListOf<ChangeRow> changes_{
        {"number", &ChangeRow::number}, {"message", &ChangeRow::message}, {"isWorse", &ChangeRow::isWorse}};
    ListOf<RuleRow> rules_{{"line", &RuleRow::line},
                           {"code", &RuleRow::code},
                           {"summary", &RuleRow::summary},
                           {"marks", &RuleRow::marks}};
    QTimer delay_;
    std::shared_ptr<Checker> checker_;
    Worker worker_;
};

}  // namespace tileproof::editor
