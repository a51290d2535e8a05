#pragma once

#include <map>

#include "c64/game/program.h"

namespace tileproof::c64 {

/// By name, the raw files that CharPad imports: the characters, tiles and maps of the boards as the game draws
/// them.
Result<std::map<std::string, std::string>> charPadFiles(const Release& release, std::span<const Level> levels);

}  // namespace tileproof::c64
