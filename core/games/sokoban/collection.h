#pragma once

// Sokoban collections in plain text (.xsb, .sok, .txt): boards, with titles and notes between them.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/game.h"
#include "core/text/collector.h"

namespace tileproof::sokoban {

const Game& theGame();

Result<std::vector<CollectedLevel>> readCollection(std::string_view text);
/// Fails for a level of another game, or one whose board could not be told from notes.
Result<std::string> writeCollection(std::span<const Level> levels);

}  // namespace tileproof::sokoban
