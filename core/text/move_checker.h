#pragma once

#include "core/text/snippet.h"

namespace tileproof {

/// A further face for a game whose move text can stand for many more moves than it has letters, so that reading a
/// level costs no more than its text is long.
class MoveChecker {
public:
    virtual ~MoveChecker() = default;

    /// Rejects what `Game::readMoves` would.
    virtual void checkMoves(Snippet text) const = 0;
};

}  // namespace tileproof
