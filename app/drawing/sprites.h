#pragma once

// The drawings of a game of sprites: as blocks of pixels, and as the author's own picture.

#include <QImage>

#include "app/drawing/pieces.h"
#include "core/rules/scene.h"

namespace tileproof {

/// The pixels of a cell's side.
inline constexpr int kSpritePixels = 5;

/// Each pixel that is not clear becomes a column of that height. A sprite with none is a small frame.
Mesh blocksOf(const QImage& sprite, float height);

/// What a part of the map stands on.
Mesh slabMesh(const Pieces& pieces, Area area);

/// Pixel for pixel, over the game's backdrop.
QImage spritePicture(const Pieces& pieces, const Scene& scene, Area area);

}  // namespace tileproof
