#pragma once

#include "core/game/level.h"
#include "core/grid/transform.h"

namespace tileproof {

/// The level with an area lifted and put down again, over whatever is there; what falls off the map is left out.
/// A whole map that is turned where it lies takes the turned size.
///
/// Locks and decoys go with their cells. If the area holds all that is drawn, so do the solution and the tools.
Result<Level> transformed(const Level& level, const Transform& transform);

}  // namespace tileproof
