#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QColor>
#include <QObject>

#include "app/drawing/pieces.h"
#include "app/editor/play/playtest.h"

namespace tileproof::editor {

/// A game's charted counters, at the start and after each move.
class Chart : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(PlayChart)
    QML_UNCREATABLE("The editor owns its chart.")
    Q_PROPERTY(tileproof::editor::RowModel* series READ series CONSTANT)

public:
    explicit Chart(Playtest& playtest);

    RowModel* series() { return &series_; }

signals:
    void changed();

private:
    struct Series {
        QString name;
        QColor colour;
        QList<int> values;
        int latest = 0;
    };

    void listSeries(const Pieces& pieces);

    ListOf<Series> series_{{"name", &Series::name},
                           {"colour", &Series::colour},
                           {"values", &Series::values},
                           {"latest", &Series::latest}};
    std::vector<std::vector<Counter>> history_;
};

}  // namespace tileproof::editor
