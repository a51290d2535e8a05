#pragma once

#include "core/games/colony/state.h"

namespace tileproof::colony {

/// The level gives the flags. All that play can change is a decal.
Scene sceneOf(const Level& level, const Tiles& tiles);

}  // namespace tileproof::colony
