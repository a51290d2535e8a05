#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QQuick3DGeometry>

#include "app/drawing/pieces.h"
#include "core/grid/terrain.h"

namespace tileproof::editor {

/// A drawing that lies on a cell.
struct Mark {
    std::string piece;
    Point cell;
    /// How many actors it lies on top of.
    int lift = 0;
    int degreesClockwise = 0;
};

std::vector<Mark> marksOn(const std::string& piece, const std::vector<Point>& cells);

/// One mesh that is drawn with the level, and changes apart from it.
class Overlay : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(StageOverlay)
    QML_UNCREATABLE("The stage owns its overlays.")
    Q_PROPERTY(QQuick3DGeometry* geometry READ geometry CONSTANT)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY emptyChanged)

public:
    Overlay();

    QQuick3DGeometry* geometry() { return &geometry_; }
    /// Then its geometry is stale, and must be hidden.
    [[nodiscard]] bool isEmpty() const { return isEmpty_; }
    /// As last set; none after `setMesh`.
    [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }
    /// Marks off the map are left out. With `stackHeights`, all lie on top of the stacks.
    void set(std::vector<Mark> marks, const Pieces& pieces, const Terrain& terrain, const Grid<int>* stackHeights);
    void setMesh(const Mesh& mesh);

signals:
    void emptyChanged();

private:
    QQuick3DGeometry geometry_;
    std::vector<Mark> marks_;
    bool isEmpty_ = true;
};

}  // namespace tileproof::editor
