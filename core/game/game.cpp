#include "core/game/game.h"

namespace tileproof {

bool Game::operator==(const Game& other) const {
    return this == &other || spec_ == other.spec_;
}

}  // namespace tileproof
