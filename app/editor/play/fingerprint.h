#pragma once

#include <QString>

#include "core/game/level.h"

namespace tileproof::editor {

/// The name under which scores and progress are stored: a hash of the level's identity (core/game/identity.h).
QString fingerprintOf(const Level& level);

}  // namespace tileproof::editor
