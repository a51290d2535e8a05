#include "c64/art/colours.h"

#include <fmt/format.h>

#include <algorithm>

namespace tileproof::c64 {
namespace {

using Palette = std::array<std::uint32_t, 16>;

/// No two programs agree on the C64's colours. After ours come Pepto's, and the bright ones of older emulators.
constexpr std::array<Palette, 3> kPalettes{
    {kPalette,
     {0x000000, 0xFFFFFF, 0x68372B, 0x70A4B2, 0x6F3D86, 0x588D43, 0x352879, 0xB8C76F, 0x6F4F25, 0x433900, 0x9A6759,
      0x444444, 0x6C6C6C, 0x9AD284, 0x6C5EB5, 0x959595},
     {0x000000, 0xFFFFFF, 0x880000, 0xAAFFEE, 0xCC44CC, 0x00CC55, 0x0000AA, 0xEEEE77, 0xDD8855, 0x664400, 0xFF7777,
      0x333333, 0x777777, 0xAAFF66, 0x0088FF, 0xBBBBBB}}};

constexpr std::array<std::string_view, kClear + 1> kNames{
    "black", "white", "red",       "cyan", "purple",      "green",      "blue",       "yellow",     "orange",
    "brown", "pink",  "dark grey", "grey", "light green", "light blue", "light grey", "see-through"};

int distance(std::uint32_t one, std::uint32_t other) {
    int sum = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const int apart = static_cast<int>(one >> shift & 0xFFU) - static_cast<int>(other >> shift & 0xFFU);
        sum += apart * apart;
    }
    return sum;
}

}  // namespace

Picture inC64Colours(const Grid<std::uint32_t>& pixels) {
    Picture best;
    std::int64_t leastError = INT64_MAX;
    for (const Palette& palette : kPalettes) {
        Picture picture(pixels.size(), kClear);
        std::int64_t error = 0;
        for (const Point pixel : pixels.size().cells()) {
            if (pixels[pixel] >> 24U < 0x80) continue;
            const auto* const nearest = std::ranges::min_element(
                palette, {}, [&](std::uint32_t ink) { return distance(ink, pixels[pixel]); });
            picture[pixel] = static_cast<std::uint8_t>(nearest - palette.begin());
            error += distance(*nearest, pixels[pixel]);
        }
        if (error >= leastError) continue;
        leastError = error;
        best = std::move(picture);
    }
    return best;
}

std::string namesOf(ColourSet colours) {
    std::string names;
    for (std::size_t colour = 0; colours.any(); ++colour) {
        if (!colours[colour]) continue;
        colours.reset(colour);
        if (!names.empty()) names += colours.any() ? ", " : " and ";
        names += kNames[colour];
    }
    return names;
}

std::string pixelsText(Area area) {
    const auto [corner, size] = area;
    return fmt::format("pixels {} to {},{}", toText(corner), corner.x + size.width - 1, corner.y + size.height - 1);
}

ColourSet coloursIn(const Picture& picture, Area area) {
    ColourSet colours;
    for (const Point pixel : area.size.cells()) colours.set(picture[area.corner + pixel]);
    return colours;
}

std::optional<Point> findNarrowPixel(const Picture& picture, Area area) {
    for (const Point pixel : area.size.cells()) {
        const Point left = area.corner + pixel;
        if (pixel.x % 2 == 0 && picture[left] != picture[{left.x + 1, left.y}]) return left;
    }
    return std::nullopt;
}

}  // namespace tileproof::c64
