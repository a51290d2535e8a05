#pragma once

// A designer's own game is edited as a whole: its tab holds one level, whose game has the source with all the
// others. Here that source is a QString that keeps its line endings, and holds stray bytes as byte_escapes.h does.

#include <QString>
#include <optional>

#include "core/games/puzzlescript/game.h"

namespace tileproof::editor {

QString textOfBytes(std::string_view bytes);
std::string bytesOfText(const QString& text);

/// The game's source with the level in its place.
Result<QString> sourceOf(const Level& level);

/// The last reading is kept, as several parts ask for the same one. Only for the window's thread.
const puzzlescript::Reading& readingOfSource(const QString& text);
/// The level of that number, or the last if there are fewer.
Result<Level> levelOfSource(const QString& text, int number);
/// Likewise, but a text also fails if it has an error that the game in force does not have.
Result<Level> levelOfTypedSource(const QString& text, int number, const Game& inForce);
/// Another level of the game, or the same one, once this one has been written into its source. Fails unless the
/// source gives this one back.
Result<Level> levelBeside(const Level& level, int number);

/// What a tab shows while its source has never compiled.
Level standInLevel();

/// The changes from `base` to `ours` and to `theirs` together, unless they touch the same lines.
std::optional<QString> merged(const QString& base, const QString& ours, const QString& theirs);

}  // namespace tileproof::editor
