#pragma once

#include <span>
#include <string_view>
#include <tuple>
#include <type_traits>

#include "core/games/colony/game.h"
#include "core/games/duel/game.h"
#include "core/games/skirmish/game.h"
#include "core/games/slinkers/game.h"
#include "core/games/sokoban/game.h"

namespace tileproof {

/// The one list of games. Each is a `Game` that names its `Rules`.
using GameTable = std::tuple<slinkers::SlinkersGame, sokoban::SokobanGame, skirmish::SkirmishGame,
                             colony::ColonyGame, duel::DuelGame>;

std::span<const Game* const> allGames();
/// Null if there is no such game.
const Game* findGame(std::string_view id);

/// Calls `visit(std::type_identity<Rules>())` with a game's rules, for code that is a template over them.
template <std::size_t Row = 0, class Visit>
auto withRulesOf(const Game& game, Visit visit) {
    if constexpr (Row + 1 < std::tuple_size_v<GameTable>) {
        if (&game != allGames()[Row]) return withRulesOf<Row + 1>(game, visit);
    }
    return visit(std::type_identity<typename std::tuple_element_t<Row, GameTable>::Rules>());
}

}  // namespace tileproof
