#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/aids/live_verdict.h"
#include "app/editor/tools/selection.h"

namespace tileproof::editor {

/// All that is wrong with the level, or may be.
class ProblemList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its problem list.")
    Q_PROPERTY(QVariantList items READ items NOTIFY changed)

public:
    ProblemList(Document& document, Stage& stage, Selection& selection, LiveVerdict& verdict);

    /// Each has its `text`, its `cell` in words if it has one, and whether it is `grave`: one that prevents play.
    [[nodiscard]] QVariantList items() const { return items_; }
    /// Selects the problem's cell and brings it into view.
    Q_INVOKABLE void jumpTo(int index);

signals:
    void changed();

private:
    void follow();
    [[nodiscard]] std::vector<Problem> solversProblems() const;

    Document& document_;
    Stage& stage_;
    Selection& selection_;
    LiveVerdict& verdict_;
    std::vector<Problem> problems_;
    QVariantList items_;
};

}  // namespace tileproof::editor
