#pragma once

// Helps a designer to choose which objects count as deeds.

#include "core/game/level.h"
#include "core/games/puzzlescript/compile/program.h"
#include "core/rules/rules.h"

namespace tileproof::puzzlescript {

/// The objects that some rule can move, change or remove.
ObjectBits disturbableObjects(const Program& program);
/// Those, and the ones that some rule can make. No others can ever make a deed, apart from the players.
ObjectBits changeableObjects(const Program& program);

/// Sets the keys `counts` and `ignores` so that the object counts or does not, and the others stay as they are.
void setCounted(Level& level, ObjectId object, bool counts);

/// The counted objects that change in nearly every move of a solution, as a shadow does. None if it is too short to
/// tell.
std::vector<ObjectId> restlessObjects(const Level& level, std::span<const Move> solution);

}  // namespace tileproof::puzzlescript
