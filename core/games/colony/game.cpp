#include "core/games/colony/game.h"

#include "core/games/colony/parts.h"

namespace tileproof::colony {

std::shared_ptr<const Game> makeGame() {
    GameSpec spec = makeSpec();
    spec.drawings = drawings();
    GameParts parts{std::make_unique<ColonyText>(), std::make_unique<ColonyEditing>(),
                    std::make_unique<ColonyLooks>(), std::make_unique<ColonyPlay>(),
                    std::make_unique<ColonyControls>()};
    return Game::make(std::move(spec), std::move(parts));
}

}  // namespace tileproof::colony
