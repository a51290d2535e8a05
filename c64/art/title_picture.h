#pragma once

#include <string_view>

#include "c64/art/colours.h"
#include "c64/platform.h"
#include "core/text/diagnostic.h"

namespace tileproof::c64 {

/// A full screen, as the VIC takes it.
struct TitlePicture {
    Bytes bitmap;
    Bytes screen;
    Bytes colours;
    std::uint8_t background = 0;
    bool isMulticolour = true;
};

Result<TitlePicture> readKoala(std::string_view file);

/// It is 320x200, or 160x200 with each pixel to be doubled. It is in multicolour if all its pixels are two wide,
/// and otherwise in high resolution. Fails, with the cell and its colours, if one has too many.
Result<TitlePicture> titlePictureOf(const Picture& painted);

}  // namespace tileproof::c64
