#pragma once

// Which drawing shows each tile and actor.

#include "core/games/slinkers/state.h"

namespace tileproof::slinkers {

Terrain terrainOf(const Level& level);
Scene sceneOf(const Board& board, const State& state);

/// Whether the tile on one side of a place stands as high as an actor there.
bool hasWall(const Board& board, CellId cell, int depth, Direction side);

}  // namespace tileproof::slinkers
