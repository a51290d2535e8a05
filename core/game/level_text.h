#pragma once

// The .level format: `key: value` lines, then the game's sections.

#include <string>
#include <string_view>

#include "core/game/level.h"
#include "core/game/registry.h"
#include "core/text/diagnostic.h"

namespace tileproof {

/// `text` is UTF-8 without a byte-order mark.
Result<Level> readLevelText(std::string_view text, const Registry& games);

std::string writeLevelText(const Level& level);

/// The level under other rules of its game, with its actors matched by name. Fails if those rules lack one.
Result<Level> carriedOver(const Level& level, const Game& game);

}  // namespace tileproof
