#pragma once

#include <memory>

#include "core/game/game.h"

namespace tileproof::slinkers {

std::shared_ptr<const Game> makeGame();

}  // namespace tileproof::slinkers
