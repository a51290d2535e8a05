#pragma once

#include "core/games/puzzlescript/search/plane_rules.h"

namespace tileproof::puzzlescript {

/// Takes out the rules and writes that bear on no win, command or deed, such as those that draw shadows, and says
/// of each plane whether what is left needs it.
std::vector<bool> dropCosmetics(PlaneRules& rules, const Reach& reach, std::span<const ObjectId> watched);

}  // namespace tileproof::puzzlescript
