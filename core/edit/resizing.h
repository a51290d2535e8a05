#pragma once

#include "core/game/level.h"
#include "core/grid/transform.h"

namespace tileproof {

/// The level with other edges: `bounds` is in its own cells, and may reach beyond it on any side. Locks and decoys
/// go with their cells, and so does the solution. Fails for a size that the game does not allow.
Result<Level> withBounds(const Level& level, Area bounds);

/// The least area that holds all that is drawn, or the whole map if nothing is.
Area boundsOfContent(const Level& level);

/// A playable level at another size, made by repeating or dropping its plainest rows and columns. So walls stay
/// round it, and its pieces stay in it.
Result<Level> stretched(const Level& level, Size size);

}  // namespace tileproof
