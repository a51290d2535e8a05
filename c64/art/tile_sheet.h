#pragma once

// A game's tiles as a picture to paint over, and back. The game must have a runtime.

#include "c64/art/sheet_layout.h"

namespace tileproof::c64 {

/// For a designer's own game, a sheet's bytes are just its pixels.
Bytes ownSheetOf(const Game& game);
Size sheetSizeOf(const Game& game);

Picture pictureOfSheet(const Game& game, const Bytes& sheet);

/// The picture must be of the sheet's size. Fails, with the tile and its colours, if one breaks the C64's rules.
Result<Bytes> sheetOfPicture(const Game& game, const Picture& painted);

}  // namespace tileproof::c64
