#pragma once

#include <QtQmlIntegration/qqmlintegration.h>

#include "app/editor/aids/trails.h"
#include "app/editor/play/playtest.h"
#include "app/editor/support/worker.h"
#include "core/games/puzzlescript/show/rule_steps.h"

namespace tileproof::editor {

/// The rules that fired in the last move of the playtest or of the timeline, and the map after each of them.
class FiredRules : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its fired rules.")
    /// While the source is hidden, it does no work.
    Q_PROPERTY(bool shown MEMBER isShown_ NOTIFY shownChanged)
    /// Whether there is a move to tell of.
    Q_PROPERTY(bool active MEMBER isActive_ NOTIFY changed)
    Q_PROPERTY(QList<int> lines READ lines NOTIFY changed)
    Q_PROPERTY(int stepCount READ stepCount NOTIFY changed)
    /// The firing that the map shows, from 1, and its line. Both are 0 while it shows the end of the move.
    Q_PROPERTY(int step READ step WRITE setStep NOTIFY changed)
    Q_PROPERTY(int line READ line NOTIFY changed)

public:
    FiredRules(Document& document, Stage& stage, Playtest& playtest, Trails& trails);

    [[nodiscard]] QList<int> lines() const { return {steps_.lines.begin(), steps_.lines.end()}; }
    [[nodiscard]] int stepCount() const { return static_cast<int>(steps_.steps.size()); }
    [[nodiscard]] int step() const { return step_; }
    /// It goes round: after the last firing comes the end of the move, and then the first again.
    void setStep(int step);
    [[nodiscard]] int line() const { return step_ == 0 ? 0 : steps_.steps[step_ - 1].line; }

signals:
    void changed();
    void shownChanged();

private:
    void follow();

    Document& document_;
    Stage& stage_;
    Playtest& playtest_;
    Trails& trails_;
    puzzlescript::RuleSteps steps_;
    int step_ = 0;
    bool isShown_ = false;
    bool isActive_ = false;
    Worker worker_;
};

}  // namespace tileproof::editor
