#pragma once

#include <span>
#include <string_view>
#include <tuple>

#include "core/games/slinkers/game.h"
#include "core/games/sokoban/game.h"

namespace tileproof {

/// The one list of games. Each is a `Game` that names its `Rules`.
using GameTable = std::tuple<slinkers::SlinkersGame, sokoban::SokobanGame>;

std::span<const Game* const> allGames();
/// Null if there is no such game.
const Game* findGame(std::string_view id);

}  // namespace tileproof
