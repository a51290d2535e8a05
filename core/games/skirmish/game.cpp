#include "core/games/skirmish/game.h"

#include "core/games/skirmish/parts.h"

namespace tileproof::skirmish {

std::shared_ptr<const Game> makeGame() {
    GameSpec spec = makeSpec();
    spec.drawings = drawings();
    GameParts parts{std::make_unique<SkirmishText>(), std::make_unique<SkirmishEditing>(),
                    std::make_unique<SkirmishLooks>(), std::make_unique<SkirmishPlay>(),
                    std::make_unique<SkirmishControls>()};
    return Game::make(std::move(spec), std::move(parts));
}

}  // namespace tileproof::skirmish
