#pragma once

#include <QString>

#include "core/level/level.h"

namespace tileproof::editor {

/// A hash of a level's board, tools and options, which its title, hint and comments do not change.
/// Scores and progress are stored under it, so it must stay the same in every release.
QString fingerprintOf(const Level& level);

}  // namespace tileproof::editor
