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

/// A character of expanded text, and where it was written.
struct Letter {
    char value = 0;
    TextPosition where;
    std::size_t offset = 0;
};
using Letters = std::vector<Letter>;

/// Expands `3a` and `2(ab)`, rejecting a character that is not in `alphabet` and a result over `limit` long.
Letters expandRuns(Snippet text, std::string_view alphabet, std::size_t limit);

/// Reads lines that may be ragged, run-length encoded and joined by `|`.
Level readBoard(const Game& game, std::span<const Snippet> lines);
std::vector<std::string> writeBoard(const Level& level, char floor);

std::vector<WrittenMove> readLurd(Snippet text);

}  // namespace tileproof::sokoban
