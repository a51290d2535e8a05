#include "core/games/duel/game.h"

#include "core/games/duel/parts.h"

namespace tileproof::duel {

std::shared_ptr<const Game> makeGame() {
    GameSpec spec = makeSpec();
    spec.drawings = drawings();
    GameParts parts{std::make_unique<DuelText>(), std::make_unique<DuelEditing>(), std::make_unique<DuelLooks>(),
                    std::make_unique<DuelPlay>(), std::make_unique<DuelControls>()};
    return Game::make(std::move(spec), std::move(parts));
}

}  // namespace tileproof::duel
