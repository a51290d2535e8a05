#pragma once

// A designer's own game, read from a PuzzleScript source. Its objects are the actors of its levels.

#include "core/game/collector.h"
#include "core/games/puzzlescript/source/messages.h"

namespace tileproof::puzzlescript {

inline constexpr std::string_view kId = "puzzlescript";

struct Compiled;
class DeedBook;

struct Reading {
    /// Or why the game cannot run.
    Result<std::vector<CollectedLevel>> levels;
    std::vector<Message> messages;
};

Reading readSource(std::string text);

/// A source with these levels alone, which must be of one game.
Result<std::string> writeSource(std::span<const Level> levels);

// For a game that `readSource` made.
const Compiled& compiledOf(const Game& game);
DeedBook& deedBookOf(const Game& game);

}  // namespace tileproof::puzzlescript
