#pragma once

#include <vector>

#include "core/games/slinkers/board.h"
#include "core/rules/space.h"

namespace tileproof::slinkers {

/// For each cell, a lower bound on the moves that take a Slinker from there to the flag, or
/// Space::kHopeless.
///
/// It measures an easier game with no heights or obstacles, where leaving a slippery, moving or teleport tile
/// is free and so is teleporting. A real move walks at most one step, and any further steps leave such tiles,
/// so it shortens this distance by at most 1; and what the easier game cannot reach, the real one cannot.
std::vector<int> distancesToFlag(const Board& board, CellId flag);

}  // namespace tileproof::slinkers
