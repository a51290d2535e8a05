#include "app/editor/view/marks.h"

#include "app/editor/drawing/pieces.h"
#include "app/editor/drawing/terrain_mesh.h"
#include "app/editor/view/mesh_geometry.h"

namespace tileproof::editor {

Marks::Marks() {
    // Qt Quick 3D cannot take an empty geometry, even in a hidden model.
    upload(pieceNamed("cursor").mesh, geometry_);
}

void Marks::set(const std::vector<Mark>& marks, const Terrain& terrain) {
    Mesh mesh;
    for (const auto& [piece, cell] : marks) mesh.add(pieceNamed(piece).mesh, ontoCell(terrain, cell));
    if (!marks.empty()) upload(mesh, geometry_);
    count_ = static_cast<int>(marks.size());
    emit changed();
}

}  // namespace tileproof::editor
