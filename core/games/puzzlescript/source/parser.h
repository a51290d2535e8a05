#pragma once

#include "core/games/puzzlescript/source/syntax.h"

namespace tileproof::puzzlescript {

/// Reads on past errors, leaving out what it cannot make sense of. Rejects only a text that is past a limit.
Syntax parse(std::string_view text, Messages& messages);

/// Whether a line of the text is the heading COLLISIONLAYERS.
bool looksLikeSource(std::string_view text);

}  // namespace tileproof::puzzlescript
