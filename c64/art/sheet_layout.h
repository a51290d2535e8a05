#pragma once

// Where each tile of a game is in the picture that a user paints, and in the runtime's tile_sheet.

#include "c64/art/colours.h"
#include "c64/runtime.h"

namespace tileproof::c64 {

/// What one pattern of bits shows.
struct Ink {
    enum class Kind : std::uint8_t {
        Unused,
        /// Always `value`, which may be kClear.
        Fixed,
        /// The colour at offset `value` of the sheet, which is this patch's alone.
        Own,
        /// The same, but for all patches.
        Shared
    };

    Kind kind = Kind::Unused;
    std::size_t value = 0;
};

/// A tile, or a part of one that has colours of its own.
struct Patch {
    enum class Form : std::uint8_t {
        /// In reading order.
        Characters,
        /// The same, with a mask 32 bytes on that makes pixels see-through.
        Overlay,
        Sprite
    };

    std::string name;
    Area area;
    /// In the sheet.
    std::size_t offset = 0;
    /// Two in high resolution, and four in multicolour.
    std::vector<Ink> inks;
    Form form = Form::Characters;
    /// Its own colour is one of so many.
    std::size_t ownColours = 16;
};

struct SheetLayout {
    Size size;
    std::vector<Patch> patches;
};

/// The game must be built in, and have a runtime.
SheetLayout sheetLayoutOf(const Game& game);

}  // namespace tileproof::c64
