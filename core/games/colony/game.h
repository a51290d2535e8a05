#pragma once

#include <memory>

#include "core/game/game.h"

namespace tileproof::colony {

std::shared_ptr<const Game> makeGame();

}  // namespace tileproof::colony
