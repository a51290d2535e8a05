#pragma once

#include "core/game/level.h"
#include "core/rules/space.h"

namespace tileproof::puzzlescript {

/// Throws Unprovable for a game in real time, or if chance has had a part in the start.
std::unique_ptr<Space> makeSpace(const Level& level, std::span<const Move> played);
/// Likewise, with the lines that fire as its deeds. So it keeps the rules that only decorate.
std::unique_ptr<Space> makeRuleSpace(const Level& level);

}  // namespace tileproof::puzzlescript
