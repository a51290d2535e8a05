#include "app/games/built_in.h"

#include "core/games/colony/game.h"
#include "core/games/duel/game.h"
#include "core/games/skirmish/game.h"
#include "core/games/slinkers/game.h"
#include "core/games/sokoban/game.h"

namespace tileproof {

Registry builtInGames() {
    Registry games;
    for (const auto make :
         {slinkers::makeGame, sokoban::makeGame, skirmish::makeGame, colony::makeGame, duel::makeGame})
        games.add(make());
    return games;
}

}  // namespace tileproof
