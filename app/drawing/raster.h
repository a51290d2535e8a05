#pragma once

#include <QImage>

#include "app/drawing/mesh.h"

namespace tileproof {

/// Shows the square that is 1 across about the origin, with y down and z toward the eye, on a clear ground.
QImage pictureOf(const Mesh& mesh, int side);

/// In the middle of that square, and taking up a share of it, unless it would grow by more than `mostScale`.
Mesh fittedTo(const Mesh& mesh, float share, float mostScale = 100);

}  // namespace tileproof
