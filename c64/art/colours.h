#pragma once

#include <bitset>
#include <optional>
#include <string>

#include "c64/machine/video.h"
#include "core/grid/transform.h"

namespace tileproof::c64 {

/// In a picture that a user paints, a pixel that is see-through.
inline constexpr std::uint8_t kClear = 16;
inline constexpr std::uint8_t kBlack = 0;
inline constexpr std::uint8_t kWhite = 1;

using ColourSet = std::bitset<kClear + 1>;

/// Each pixel, as 0xAARRGGBB, becomes the nearest of the C64's, in whichever of the usual palettes fits them best.
Picture inC64Colours(const Grid<std::uint32_t>& pixels);

/// Such as "black, red and light blue".
std::string namesOf(ColourSet colours);

/// Such as "pixels 8,0 to 15,7".
std::string pixelsText(Area area);

ColourSet coloursIn(const Picture& picture, Area area);
/// The left of the first two pixels side by side that would be one in multicolour, and differ.
std::optional<Point> findNarrowPixel(const Picture& picture, Area area);

}  // namespace tileproof::c64
