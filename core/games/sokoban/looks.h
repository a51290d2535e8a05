#pragma once

// Which drawing shows each square and actor.

#include "core/games/sokoban/catalogue.h"
#include "core/rules/scene.h"

namespace tileproof::sokoban {

Figure figureOf(const Level& level, Actor actor, int id);

}  // namespace tileproof::sokoban
