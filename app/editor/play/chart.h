#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/play/playtest.h"

namespace tileproof::editor {

/// A game's charted counters, at the start and after each move.
class Chart : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(PlayChart)
    QML_UNCREATABLE("The editor owns its chart.")
    Q_PROPERTY(QVariantList series READ series NOTIFY changed)

public:
    explicit Chart(Playtest& playtest);

    /// A `name`, a `colour` and `values` for each.
    [[nodiscard]] QVariantList series() const;

signals:
    void changed();

private:
    std::vector<std::vector<Counter>> history_;
};

}  // namespace tileproof::editor
