#pragma once

// The picture that has a game's sprites as the C64 shows them: eight objects to a row, in the order of OBJECTS,
// each at 16x16 with the same at 8x8 below it. Its pixels are two wide.

#include "c64/puzzlescript/palette.h"
#include "core/grid/transform.h"

namespace tileproof::c64 {

Size spriteSheetSize(std::size_t objects);
Area spriteAreaOf(std::size_t object, bool isLarge);
Picture spriteSheetOf(const Sprites& sprites);

/// For each line of a sprite of that height, which of the five rows it shows.
std::vector<int> spriteRowsAt(int height);

}  // namespace tileproof::c64
