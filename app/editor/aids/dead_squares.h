#pragma once

#include <QtQmlIntegration/qqmlintegration.h>

#include "app/editor/aids/live_verdict.h"
#include "app/editor/tools/selection.h"

namespace tileproof::editor {

/// Shades the cells on which the selected piece would leave the level unsolvable.
class DeadSquares : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its dead squares.")
    Q_PROPERTY(bool shown MEMBER isShown_ NOTIFY changed)

public:
    DeadSquares(Document& document, Stage& stage, Selection& selection);

signals:
    void changed();

private:
    void follow();
    void show(const std::vector<Point>& cells);

    Document& document_;
    Stage& stage_;
    Selection& selection_;
    bool isShown_ = false;
    Worker worker_;
};

}  // namespace tileproof::editor
