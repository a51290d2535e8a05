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
    const int before = static_cast<int>(props_.size());
    const int after = static_cast<int>(props.size());
    for (int row = 0; row < std::min(before, after); ++row) {
        if (std::exchange(props_[row], props[row]) != props[row]) emit dataChanged(index(row), index(row));
    }
    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        props_ = std::move(props);
        endRemoveRows();
    } else if (after > before) {
        beginInsertRows({}, before, after - 1);
        props_ = std::move(props);
        endInsertRows();
    }
}

int PropModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(props_.size());
}

QVariant PropModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const Prop& prop = props_[index.row()];
    switch (role) {
    case Shape: return QVariant::fromValue(geometries_.at(prop.piece).get());
    case Place: return prop.position;
    case Turn: return prop.rotation;
    case Stretch: return prop.scale;
    case Glows: return pieceNamed(prop.piece).glows;
    case Shown: return !prop.flight;
    default: return {};
    }
}

QHash<int, QByteArray> PropModel::roleNames() const {
    return {{Shape, "shape"},     {Place, "place"}, {Turn, "turn"},
            {Stretch, "stretch"}, {Glows, "glows"}, {Shown, "shown"}};
}

}  // namespace tileproof::editor
