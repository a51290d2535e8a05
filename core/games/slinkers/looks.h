#pragma once

// Which drawing shows each tile and actor.

#include "core/games/slinkers/state.h"

namespace tileproof::slinkers {

/// A block or anvil keeps the look of the cell on which it is `drawn`.
Scene sceneOf(const Level& level, const Board& board, const State& drawn, const State& state);

/// Whether the tile on one side of a place stands as high as an actor there.
bool hasWall(const Board& board, CellId cell, int depth, Direction side);

}  // namespace tileproof::slinkers
