#pragma once

#include <functional>

#include "core/game/game.h"

namespace tileproof::test {

/// Sokoban, but the solver is shown the level that `searched` gives in place of the one that is played.
std::shared_ptr<const Game> sokobanThatMisleads(std::function<Level(const Level&)> searched);

}  // namespace tileproof::test
