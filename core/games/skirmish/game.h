#pragma once

#include <memory>

#include "core/game/game.h"

namespace tileproof::skirmish {

std::shared_ptr<const Game> makeGame();

}  // namespace tileproof::skirmish
