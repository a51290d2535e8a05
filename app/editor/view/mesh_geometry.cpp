#include "app/editor/view/mesh_geometry.h"

#include <algorithm>
#include <cstddef>

namespace tileproof::editor {

void upload(const Mesh& mesh, QQuick3DGeometry& geometry) {
    using Attribute = QQuick3DGeometry::Attribute;
    const auto& vertices = mesh.vertices();
    QVector3D least = vertices.empty() ? QVector3D() : vertices.front().position;
    QVector3D most = least;
    for (const Vertex& vertex : vertices) {
        for (int axis = 0; axis < 3; ++axis) {
            least[axis] = std::min(least[axis], vertex.position[axis]);
            most[axis] = std::max(most[axis], vertex.position[axis]);
        }
    }
    geometry.clear();
    geometry.setStride(sizeof(Vertex));
    geometry.addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    geometry.addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
    geometry.addAttribute(Attribute::ColorSemantic, offsetof(Vertex, colour), Attribute::F32Type);
    geometry.setVertexData(QByteArrayView(std::as_bytes(std::span(vertices))).toByteArray());
    geometry.setBounds(least, most);
    geometry.update();
}

}  // namespace tileproof::editor
