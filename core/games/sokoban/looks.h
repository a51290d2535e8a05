#pragma once

// Which drawing shows each square and actor.

#include "core/game/scene.h"
#include "core/games/sokoban/catalogue.h"

namespace tileproof::sokoban {

Terrain terrainOf(const Level& level);
Figure figureOf(const Level& level, Actor actor, int id);

}  // namespace tileproof::sokoban
