#pragma once

#include <memory>

#include "core/game/game.h"

namespace tileproof::sokoban {

std::shared_ptr<const Game> makeGame();

}  // namespace tileproof::sokoban
