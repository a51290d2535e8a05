#pragma once

#include "core/games/sokoban/rules.h"
#include "core/rules/planner.h"

namespace tileproof::sokoban {

/// None for a level with spare goals, one that starts solved, or a very large one. The rules must outlive them.
std::vector<std::unique_ptr<Planner>> makePlanners(const SokobanRules& rules, const SokobanRules::State& start,
                                                   std::pmr::memory_resource& memory);

}  // namespace tileproof::sokoban
