#pragma once

#include <string>
#include <string_view>

#include "core/game/level.h"

namespace tileproof::sokoban {

/// A collection's text with an edit made to its nth level, from 0. Only the lines that the edit is about change,
/// and bare floor round the board is left out. Fails unless the result reads as that edit and nothing else.
Result<std::string> replaceInCollection(std::string_view text, std::size_t index, const Level& edited);

}  // namespace tileproof::sokoban
