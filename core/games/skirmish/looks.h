#pragma once

#include <span>

#include "core/games/skirmish/state.h"

namespace tileproof::skirmish {

/// In play, a player unit's figure is its slot, and the enemy's follow.
inline constexpr int kFirstEnemyFigure = kMaxUnits;

/// In play, with the next wave shown where it is due.
Scene sceneOf(const GameSpec& spec, const State& state, std::span<const Band> wavesToCome);

}  // namespace tileproof::skirmish
