#pragma once

#include "core/game/registry.h"

namespace tileproof {

/// The games that come with the programs, the main one first.
Registry builtInGames();

}  // namespace tileproof
