#pragma once

// Sokoban's customary text: boards in XSB characters, LURD moves, and run lengths in both.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/game.h"

namespace tileproof::sokoban {

/// Every character of a board, aliases included.
inline constexpr std::string_view kSquareMarks = "#@+$*.-_ pPbB";

/// Reads lines that may be ragged, run-length encoded and joined by `|`.
Level readBoard(const Game& game, std::span<const Snippet> lines);
std::vector<std::string> writeBoard(const Level& level, char floor);

std::vector<WrittenMove> readLurd(Snippet text);
/// Rejects what `readLurd` would, without expanding it.
void checkLurd(Snippet text);

}  // namespace tileproof::sokoban
