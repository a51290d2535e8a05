#pragma once

#include <QAbstractListModel>
#include <QPointer>
#include <QQuick3DGeometry>
#include <map>
#include <memory>

#include "app/drawing/coil.h"
#include "app/editor/view/poses.h"

namespace tileproof::editor {

/// The pieces in the view, a row each. Rows that show the same piece share its geometry.
class PieceModel final : public QAbstractListModel {
public:
    /// Qt Quick 3D loses a geometry that one model drops and another takes up within a frame, unless something
    /// in the scene holds it throughout.
    void anchorShapesTo(QQuick3DObject* node);
    [[nodiscard]] int rings() const { return rings_; }
    void setRings(int rings);
    /// Tells the view of only the rows that differ.
    void setPoses(std::vector<Pose> poses);
    [[nodiscard]] const std::vector<Pose>& poses() const { return poses_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

private:
    enum Role : std::uint16_t { Shape = Qt::UserRole, Place, Turn, Stretch, Glows, Shown };

    void shape(const std::shared_ptr<const Piece>& piece);

    int rings_ = kUsualRings;
    QPointer<QQuick3DObject> anchor_;
    std::vector<Pose> poses_;
    /// The poses, then spare rows that are hidden: removing a model can lose its geometry for good.
    std::vector<Pose> rows_;
    std::map<std::shared_ptr<const Piece>, std::unique_ptr<QQuick3DGeometry>> geometries_;
};

}  // namespace tileproof::editor
