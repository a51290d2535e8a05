#pragma once

// A game that only the tests have, and that is read from a file such as meadow.rules. A hero walks to an exit over
// tiles that the file defines, one a line: a mark, a name, what it does, and a colour.

#include <memory>
#include <string_view>

#include "core/game/game.h"

namespace tileproof::test {

/// Rejects a line that is wrong.
std::shared_ptr<const Game> readToyGame(std::string_view text);

}  // namespace tileproof::test
