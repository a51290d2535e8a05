#pragma once

#include "c64/art/colours.h"
#include "c64/puzzlescript/cell_layout.h"

namespace tileproof::c64 {

/// How unlike two of the C64's colours look, from 0 to about 170.
int distanceBetween(int colour, int other);

struct Sprites {
    /// By object, 5x5 pixels.
    std::vector<Picture> pictures;
    /// That of the game's `background_color`.
    std::uint8_t backdrop = kBlack;
};

/// Each of the game's colours becomes the nearest of the C64's that keeps its objects apart from each other and
/// from the ground, and where it can the parts of one sprite too.
Sprites spritesOf(const ps::Compiled& game);

}  // namespace tileproof::c64
