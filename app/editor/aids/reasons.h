#pragma once

#include <QtQmlIntegration/qqmlintegration.h>

#include "app/editor/aids/live_verdict.h"
#include "solver/aids/explanation.h"

namespace tileproof::editor {

/// Why the level is unsolvable, or in which ways it can be won. It is worked out once the verdict is known.
class Reasons : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its reasons.")
    /// In sentences, or empty.
    Q_PROPERTY(QString text READ text NOTIFY changed)
    /// Each has a `title`, the `deeds` that not all of them have, its `moves`, and the `group` that it starts, if
    /// any.
    Q_PROPERTY(tileproof::editor::RowModel* plans READ plans CONSTANT)
    /// The deeds that all of them have, a line each.
    Q_PROPERTY(QString shared MEMBER shared_ NOTIFY changed)
    /// The plan that the designer has picked to see and to keep, or -1.
    Q_PROPERTY(int picked READ picked WRITE pick NOTIFY changed)
    /// A grain under which the level is unique and more than a walk, or empty.
    Q_PROPERTY(QString grain READ grain NOTIFY changed)

public:
    Reasons(Document& document, LiveVerdict& verdict);

    [[nodiscard]] const solver::Explanation& explanation() const { return explanation_; }
    [[nodiscard]] QString text() const { return toQt(explanation_.text); }
    RowModel* plans() { return &plans_; }
    [[nodiscard]] int picked() const { return picked_; }
    void pick(int plan);
    /// Null if none is picked.
    [[nodiscard]] const solver::Solution* pickedPlan() const;
    [[nodiscard]] QString grain() const;

signals:
    void changed();

private:
    struct Row {
        QString title;
        QString deeds;
        QString moves;
        QString group;
    };

    void follow();
    void show(solver::Explanation explanation);

    Document& document_;
    LiveVerdict& verdict_;
    /// Empty while there is nothing to explain.
    QByteArray question_;
    solver::Explanation explanation_;
    QString shared_;
    ListOf<Row> plans_{
        {"title", &Row::title}, {"deeds", &Row::deeds}, {"moves", &Row::moves}, {"group", &Row::group}};
    int picked_ = -1;
    Worker worker_;
};

}  // namespace tileproof::editor
