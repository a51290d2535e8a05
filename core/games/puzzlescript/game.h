#pragma once

// A designer's own game, read from a PuzzleScript source. Its objects are the actors of its levels.

#include "core/game/collector.h"
#include "core/games/puzzlescript/source/messages.h"

namespace tileproof::puzzlescript {

inline constexpr std::string_view kId = "puzzlescript";

struct Compiled;
class Art;
class DeedBook;

struct Reading {
    /// Or why the game cannot run.
    Result<std::vector<CollectedLevel>> levels;
    std::vector<Message> messages;
};

Reading readSource(std::string text);

/// What `readSource` gave when it made the game.
Reading readingOf(const Game& game);

// For a game that `readSource` made.
const Compiled& compiledOf(const Game& game);
/// A line of the prelude, such as `title`, or empty.
std::string settingOf(const Game& game, std::string_view key);
const Art& artOf(const Game& game);
DeedBook& deedBookOf(const Game& game);

}  // namespace tileproof::puzzlescript
