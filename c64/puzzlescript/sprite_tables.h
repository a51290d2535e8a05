#pragma once

#include "c64/game/pack_memory.h"
#include "c64/puzzlescript/cell_layout.h"

namespace tileproof::c64 {

/// The fields of a `Game` that say how it looks, but for the cache's keys: see
/// runtime/puzzlescript/puzzlescript.inc.
struct SpriteTables {
    /// From `sprites` to `visible`.
    Bytes before;
    /// From `large_pixels` on.
    Bytes after;
};

/// `sheet` has the pixels of a user's sprite sheet, if there is one.
SpriteTables placeSprites(const CellLayout& layout, std::span<const Level> levels,
                          const std::optional<Bytes>& sheet, PackMemory& memory);

}  // namespace tileproof::c64
