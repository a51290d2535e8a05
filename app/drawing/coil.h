#pragma once

#include "app/drawing/mesh.h"

namespace tileproof {

inline constexpr int kUsualRings = 14;

/// A stack of rings, one actor high, that has gone part of the way over to another place: its top ring leaves
/// first and lands lowest. With no progress it stands at `from`.
Mesh coilMesh(int rings, QVector3D from = {}, QVector3D to = {}, float progress = 0);

}  // namespace tileproof
