#include "app/editor/view/piece_model.h"

#include "app/editor/view/mesh_geometry.h"

namespace tileproof::editor {

void PieceModel::anchorShapesTo(QQuick3DObject* node) {
    anchor_ = node;
    for (const auto& [piece, geometry] : geometries_) geometry->setParentItem(node);
}

void PieceModel::setRings(int rings) {
    if (std::exchange(rings_, rings) == rings) return;
    for (const auto& [piece, geometry] : geometries_) shape(piece);
}

void PieceModel::shape(const std::shared_ptr<const Piece>& piece) {
    auto& geometry = geometries_[piece];
    if (!geometry) geometry = std::make_unique<QQuick3DGeometry>();
    Mesh mesh = piece->mesh;
    if (piece->coils) mesh.add(coilMesh(rings_), {});
    upload(mesh, *geometry);
    geometry->setParentItem(anchor_);
}

void PieceModel::setPoses(std::vector<Pose> poses) {
    for (const Pose& pose : poses) {
        if (geometries_.contains(pose.piece)) continue;
        // Nothing else holds the pieces of a game that has gone.
        std::erase_if(geometries_, [](const auto& entry) { return entry.first.use_count() == 1; });
        shape(pose.piece);
    }
    const auto shownBefore = std::ssize(std::exchange(poses_, std::move(poses)));
    const int shown = static_cast<int>(poses_.size());
    const int rows = static_cast<int>(rows_.size());
    for (int row = 0; row < rows; ++row) {
        const bool differs = row < shown && std::exchange(rows_[row], poses_[row]) != poses_[row];
        if (differs || (row < shown) != (row < shownBefore)) emit dataChanged(index(row), index(row));
    }
    if (shown > rows) {
        beginInsertRows({}, rows, shown - 1);
        rows_ = poses_;
        endInsertRows();
    }
}

int PieceModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant PieceModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const Pose& pose = rows_[index.row()];
    switch (role) {
    case Shape: return QVariant::fromValue(geometries_.at(pose.piece).get());
    case Place: return pose.position;
    case Turn: return pose.rotation;
    case Stretch: return pose.scale;
    case Glows: return pose.piece->glows;
    case Shown: return index.row() < std::ssize(poses_) && !pose.flight;
    default: return {};
    }
}

QHash<int, QByteArray> PieceModel::roleNames() const {
    return {{Shape, "shape"},     {Place, "place"}, {Turn, "turn"},
            {Stretch, "stretch"}, {Glows, "glows"}, {Shown, "shown"}};
}

}  // namespace tileproof::editor
