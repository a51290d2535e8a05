#include "core/games/slinkers/game.h"

#include "core/games/slinkers/parts.h"

namespace tileproof::slinkers {

std::shared_ptr<const Game> makeGame() {
    GameSpec spec = makeSpec();
    spec.drawings = drawings();
    GameParts parts{std::make_unique<SlinkersText>(spec.tools), std::make_unique<SlinkersEditing>(),
                    std::make_unique<SlinkersLooks>(), std::make_unique<SlinkersPlay>(),
                    std::make_unique<SlinkersControls>()};
    return Game::make(std::move(spec), std::move(parts));
}

}  // namespace tileproof::slinkers
