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
    Q_PROPERTY(tileproof::editor::RowModel* items READ items CONSTANT)

public:
    ProblemList(Document& document, Stage& stage, Selection& selection, LiveVerdict& verdict);

    RowModel* items() { return &items_; }
    /// Selects the problem's cell and brings it into view.
    Q_INVOKABLE void jumpTo(int index);

private:
    struct Item {
        QString text;
        /// In words, if it has one.
        QString cell;
        /// It prevents play.
        bool isGrave = false;
    };

    void follow();
    [[nodiscard]] std::vector<Problem> solversProblems() const;

    Document& document_;
    Stage& stage_;
    Selection& selection_;
    LiveVerdict& verdict_;
    std::vector<Problem> problems_;
    ListOf<Item> items_{{"message", &Item::text}, {"cell", &Item::cell}, {"grave", &Item::isGrave}};
};

}  // namespace tileproof::editor
