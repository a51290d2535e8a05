#pragma once

#include "core/games/sokoban/planning/feature_search.h"
#include "core/games/sokoban/rules.h"

namespace tileproof::sokoban {

/// The player's steps from a state through some positions, each a BoxMove after the last, to a win.
std::vector<Move> movesThrough(std::span<const Position> path, const SokobanRules& rules,
                               SokobanRules::State state);

}  // namespace tileproof::sokoban
