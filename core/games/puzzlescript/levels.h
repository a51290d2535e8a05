#pragma once

// Between a level's rows of glyphs and its objects.

#include "core/game/level.h"
#include "core/games/puzzlescript/compile/compiler.h"
#include "core/games/puzzlescript/run/board.h"

namespace tileproof::puzzlescript {

/// With its backgrounds filled in. Rejects a level that is too large or has a bad key.
Level readLevel(const Game& game, const LevelSyntax& syntax, Messages& messages);

/// What a glyph draws: one object of a layer at most, the lowest layer first.
std::vector<ObjectId> stackOf(const Compiled& game, const Meaning& glyph);

struct Glyph {
    /// In lower case.
    char32_t character = 0;
    std::string spelling;
    std::vector<ObjectId> stack;
};

/// Those with which a level can be drawn, in the order of the source.
std::vector<Glyph> glyphsOf(const Compiled& game);

/// Replaces the level's actors.
void setBoard(Level& level, const Board& board);

}  // namespace tileproof::puzzlescript
