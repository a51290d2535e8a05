#pragma once

// How much of a level of a designer's own game the C64 shows at once.

#include "c64/runtime.h"

namespace tileproof::c64 {

/// From the game's `flickscreen` or `zoomscreen`.
struct Window {
    Size size;
    bool flicks = false;
};

std::optional<Window> windowOf(const Game& game);
/// The level's size, or the window's where that is less.
Size viewOf(const Level& level);
/// Whether its cells are 16 pixels wide, and not 8.
bool hasLargeCells(const Level& level);

void addOwnGameMisfits(const Level& level, std::vector<Misfit>& misfits);

}  // namespace tileproof::c64
