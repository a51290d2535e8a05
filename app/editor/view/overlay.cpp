#include "app/editor/view/overlay.h"

#include "app/drawing/terrain_mesh.h"
#include "app/editor/view/mesh_geometry.h"

namespace tileproof::editor {

std::vector<Mark> marksOn(const std::string& piece, const std::vector<Point>& cells) {
    std::vector<Mark> marks;
    marks.reserve(cells.size());
    for (const Point cell : cells) marks.push_back({piece, cell});
    return marks;
}

Overlay::Overlay() {
    // Qt Quick 3D cannot take an empty geometry, even in a hidden model.
    upload(commonPieces()["cursor"].mesh, geometry_);
}

void Overlay::set(std::vector<Mark> marks, const Pieces& pieces, const Terrain& terrain,
                  const Grid<int>* stackHeights) {
    std::erase_if(marks, [&](const Mark& mark) { return !terrain.size().contains(mark.cell); });
    Mesh mesh;
    for (const auto& [piece, cell, lift, degrees] : marks) {
        QMatrix4x4 place;
        place.translate(0, kRise * static_cast<float>(stackHeights != nullptr ? (*stackHeights)[cell] : lift), 0);
        place *= ontoCell(terrain, cell);
        place.rotate(static_cast<float>(-degrees), 0, 1, 0);
        mesh.add(pieces[piece].mesh, place);
    }
    setMesh(mesh);
    marks_ = std::move(marks);
}

void Overlay::setMesh(const Mesh& mesh) {
    marks_.clear();
    const bool isEmpty = mesh.vertices().empty();
    if (!isEmpty) upload(mesh, geometry_);
    if (std::exchange(isEmpty_, isEmpty) != isEmpty) emit emptyChanged();
}

}  // namespace tileproof::editor
