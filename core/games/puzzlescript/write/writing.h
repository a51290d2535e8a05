#pragma once

// A game's source after an edit. Only the lines that the edit is about change, and a mix of objects that has no
// glyph gets a new line in the legend. Levels are counted from 1.

#include "core/game/level.h"
#include "core/games/puzzlescript/compile/object_sets.h"

namespace tileproof::puzzlescript {

/// With these levels alone, which must be of one game.
Result<std::string> writeSource(std::span<const Level> levels);
/// With the level in place of the one whose number it has.
Result<std::string> sourceWith(const Level& level);

/// With a level of the game as a new one, after the one of that number.
Result<std::string> sourceWithNewLevel(const Level& level, int after);
/// The messages round it stay.
std::string sourceWithoutLevel(const Game& game, int number);
/// With a level and the next one in each other's places. The messages stay where they are.
std::string sourceWithLevelsSwapped(const Game& game, int first);

/// With the level's values of these keys as those of every level that has none of its own.
Result<std::string> sourceWithDefaults(const Level& level, std::span<const std::string_view> keys);

/// `pixels` are 5 rows of 5 dots or digits, which are places in `colours`.
Result<std::string> sourceWithSprite(const Game& game, ObjectId object, std::span<const std::string> colours,
                                     std::span<const std::string> pixels);

}  // namespace tileproof::puzzlescript
