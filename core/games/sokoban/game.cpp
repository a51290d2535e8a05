#include "core/games/sokoban/game.h"

#include "core/games/sokoban/parts.h"

namespace tileproof::sokoban {

std::shared_ptr<const Game> makeGame() {
    GameSpec spec = makeSpec();
    spec.drawings = drawings();
    GameParts parts{std::make_unique<SokobanText>(), std::make_unique<SokobanEditing>(),
                    std::make_unique<SokobanLooks>(), std::make_unique<SokobanPlay>()};
    return Game::make(std::move(spec), std::move(parts));
}

}  // namespace tileproof::sokoban
