#pragma once

#include <QtQmlIntegration/qqmlintegration.h>

#include "app/editor/document/document.h"
#include "app/editor/view/stage.h"

namespace tileproof::editor {

/// Resizes the map by dragging its edges. They are numbered from 0 for the north, and on clockwise.
class MapEdges : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its edges.")
    /// In pixels of the view: the corners of the map as it would be, from the north-west and on clockwise.
    Q_PROPERTY(QVariantList corners READ corners NOTIFY changed)
    Q_PROPERTY(QSize size READ size NOTIFY changed)

public:
    MapEdges(Document& document, Stage& stage);

    [[nodiscard]] QVariantList corners() const;
    [[nodiscard]] QSize size() const { return {bounds().size.width, bounds().size.height}; }
    Q_INVOKABLE void drag(int edge, QPointF pixel);
    Q_INVOKABLE void drop();

signals:
    void changed();

private:
    [[nodiscard]] Area bounds() const { return dragged_.value_or(Area{{}, document_.level().size()}); }

    Document& document_;
    Stage& stage_;
    std::optional<Area> dragged_;
};

}  // namespace tileproof::editor
