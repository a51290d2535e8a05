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

}  // namespace tileproof
