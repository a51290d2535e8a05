#pragma once

// The fewest turns in which each level has been won. They are kept in the settings under the level's content,
// so an edit that changes the battle starts a new table, and a new title does not.

#include <QList>

#include "core/game/level.h"

namespace tileproof::editor {

/// Up to five, best first.
QList<int> bestScoresOf(const Level& level);
/// Gives the table as it now stands.
QList<int> recordScore(const Level& level, int score);

}  // namespace tileproof::editor
