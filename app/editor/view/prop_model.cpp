#include "app/editor/view/prop_model.h"

#include "app/drawing/pieces.h"
#include "app/editor/view/mesh_geometry.h"

namespace tileproof::editor {

void PropModel::anchorShapesTo(QQuick3DObject* node) {
    anchor_ = node;
    for (const auto& [piece, geometry] : geometries_) geometry->setParentItem(node);
}

void PropModel::setRings(int rings) {
    if (std::exchange(rings_, rings) == rings) return;
    for (const auto& [piece, geometry] : geometries_) shape(piece);
}

void PropModel::shape(std::string_view piece) {
    auto& geometry = geometries_[piece];
    if (!geometry) geometry = std::make_unique<QQuick3DGeometry>();
    Mesh mesh = pieceNamed(piece).mesh;
    if (pieceNamed(piece).coils) mesh.add(coilMesh(rings_), {});
    upload(mesh, *geometry);
    geometry->setParentItem(anchor_);
}

void PropModel::setProps(std::vector<Prop> props) {
    for (const Prop& prop : props) {
        if (!geometries_.contains(prop.piece)) shape(prop.piece);
    }
    const auto shownBefore = std::ssize(std::exchange(props_, std::move(props)));
    const int shown = static_cast<int>(props_.size());
    const int rows = static_cast<int>(rows_.size());
    for (int row = 0; row < rows; ++row) {
        const bool differs = row < shown && std::exchange(rows_[row], props_[row]) != props_[row];
        if (differs || (row < shown) != (row < shownBefore)) emit dataChanged(index(row), index(row));
    }
    if (shown > rows) {
        beginInsertRows({}, rows, shown - 1);
        rows_ = props_;
        endInsertRows();
    }
}

int PropModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant PropModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const Prop& prop = rows_[index.row()];
    switch (role) {
    case Shape: return QVariant::fromValue(geometries_.at(prop.piece).get());
    case Place: return prop.position;
    case Turn: return prop.rotation;
    case Stretch: return prop.scale;
    case Glows: return pieceNamed(prop.piece).glows;
    case Shown: return index.row() < std::ssize(props_) && !prop.flight;
    default: return {};
    }
}

QHash<int, QByteArray> PropModel::roleNames() const {
    return {{Shape, "shape"},     {Place, "place"}, {Turn, "turn"},
            {Stretch, "stretch"}, {Glows, "glows"}, {Shown, "shown"}};
}

}  // namespace tileproof::editor
