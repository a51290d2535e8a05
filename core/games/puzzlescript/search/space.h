#pragma once

#include "core/game/level.h"
#include "core/rules/space.h"

namespace tileproof::puzzlescript {

/// Throws Unprovable for a game in real time, or if chance has had a part in the start.
std::unique_ptr<Space> makeSpace(const Level& level, std::span<const Move> played);

}  // namespace tileproof::puzzlescript
