#include "core/games/game_table.h"

#include <array>

namespace tileproof {

std::span<const Game* const> allGames() {
    static const GameTable kTable;
    static const auto kGames =
        std::apply([](const auto&... game) { return std::array<const Game*, sizeof...(game)>{&game...}; }, kTable);
    return kGames;
}

const Game* findGame(std::string_view id) {
    for (const Game* const game : allGames()) {
        if (game->spec().id == id) return game;
    }
    return nullptr;
}

}  // namespace tileproof
