#pragma once

// Sokoban collections in plain text (.xsb, .sok, .txt): boards, with titles and notes between them.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/collector.h"
#include "core/game/game.h"

namespace tileproof::sokoban {

/// `game` is Sokoban.
Result<std::vector<CollectedLevel>> readCollection(const Game& game, std::string_view text);
/// Fails for a level of another game, or one whose board could not be told from notes.
Result<std::string> writeCollection(std::span<const Level> levels);

}  // namespace tileproof::sokoban
