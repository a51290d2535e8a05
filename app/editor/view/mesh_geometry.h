#pragma once

#include <QQuick3DGeometry>

#include "app/drawing/mesh.h"

namespace tileproof::editor {

/// Hands a mesh to Qt Quick 3D.
void upload(const Mesh& mesh, QQuick3DGeometry& geometry);

}  // namespace tileproof::editor
