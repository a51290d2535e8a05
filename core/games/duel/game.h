#pragma once

#include <memory>

#include "core/game/game.h"

namespace tileproof::duel {

std::shared_ptr<const Game> makeGame();

}  // namespace tileproof::duel
