#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QQuick3DGeometry>

#include "core/level/terrain.h"

namespace tileproof::editor {

struct Mark {
    std::string_view piece;
    Point cell;
};

/// Drawings that lie on cells, as one mesh.
class Marks : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The stage owns its marks.")
    Q_PROPERTY(QQuick3DGeometry* geometry READ geometry CONSTANT)
    Q_PROPERTY(int count READ count NOTIFY changed)

public:
    Marks();

    QQuick3DGeometry* geometry() { return &geometry_; }
    /// With none, the geometry is stale and must be hidden.
    [[nodiscard]] int count() const { return count_; }
    void set(const std::vector<Mark>& marks, const Terrain& terrain);

signals:
    void changed();

private:
    QQuick3DGeometry geometry_;
    int count_ = 0;
};

}  // namespace tileproof::editor
