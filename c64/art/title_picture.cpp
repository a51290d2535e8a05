#include "c64/art/title_picture.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/wording.h"

namespace tileproof::c64 {
namespace {

constexpr Size kCells{kColumns, 25};
constexpr std::size_t kBitmapBytes = 8000;
constexpr std::size_t kCellCount = 1000;

Area areaOf(Point cell, int width = 8) {
    return {{width * cell.x, 8 * cell.y}, {width, 8}};
}

/// At the screen's size, and black where it was see-through.
Picture onScreen(const Picture& painted) {
    Picture picture(kScreenSize);
    for (const Point pixel : kScreenSize.cells()) {
        const std::uint8_t colour = painted[{pixel.x * painted.size().width / kScreenSize.width, pixel.y}];
        picture[pixel] = colour == kClear ? kBlack : colour;
    }
    return picture;
}

/// The one with which the fewest cells have too many colours, and that most cells have.
std::uint8_t backgroundFor(const std::vector<ColourSet>& cells) {
    std::array<std::pair<int, int>, 16> faults{};
    for (std::size_t colour = 0; colour < faults.size(); ++colour) {
        for (const ColourSet cell : cells) {
            faults[colour].first += ColourSet(cell).set(colour).count() > 4 ? 1 : 0;
            faults[colour].second += cell[colour] ? 0 : 1;
        }
    }
    return low(std::ranges::min_element(faults) - faults.begin());
}

/// Gives each colour a place among the inks. Those that stay as in the cell before pack well.
void assign(ColourSet colours, std::span<std::uint8_t> inks) {
    std::vector<std::uint8_t*> spare;
    for (std::uint8_t& ink : inks) {
        if (!colours[ink]) spare.push_back(&ink);
        colours.reset(ink);
    }
    auto next = spare.begin();
    for (std::uint8_t colour = 0; colour < kClear; ++colour) {
        if (colours[colour]) **next++ = colour;
    }
}

void appendCell(TitlePicture& result, const Picture& picture, Area area, std::span<const std::uint8_t> inks) {
    const int step = result.isMulticolour ? 2 : 1;
    for (int y = 0; y < 8; ++y) {
        std::size_t byte = 0;
        for (int x = 0; x < 8; x += step)
            byte = (byte << step) + (std::ranges::find(inks, picture[area.corner + Point{x, y}]) - inks.begin());
        result.bitmap.push_back(low(byte));
    }
    result.screen.push_back(low((16 * inks[1]) + inks[result.isMulticolour ? 2 : 0]));
    result.colours.push_back(inks[3]);
}

}  // namespace

Result<TitlePicture> readKoala(std::string_view file) {
    constexpr std::size_t kBytes = kBitmapBytes + (2 * kCellCount) + 1;
    // Some programs leave out the load address, and some add a few bytes.
    if (file.size() != kBytes && (file.size() < kBytes + 2 || file.size() > kBytes + 20)) {
        return failure(fmt::format("expected a PNG, or a Koala picture of {}, not {}", counted(kBytes + 2, "byte"),
                                   counted(file.size(), "byte")));
    }
    if (file.size() > kBytes) file.remove_prefix(2);
    const auto take = [&file](std::size_t size, unsigned mask) {
        Bytes bytes(file.begin(), file.begin() + size);
        for (std::uint8_t& byte : bytes) byte &= mask;
        file.remove_prefix(size);
        return bytes;
    };
    return TitlePicture{take(kBitmapBytes, 0xFF), take(kCellCount, 0xFF), take(kCellCount, 15),
                        take(1, 15).front()};
}

Result<TitlePicture> titlePictureOf(const Picture& painted) {
    const Picture picture = onScreen(painted);
    const std::optional<Point> narrow = findNarrowPixel(picture, {{}, kScreenSize});
    std::vector<ColourSet> cells;
    for (const Point cell : kCells.cells()) cells.push_back(coloursIn(picture, areaOf(cell)));
    TitlePicture result{.background = backgroundFor(cells), .isMulticolour = !narrow};
    const std::string rule =
        narrow ? fmt::format(
                     "a cell may have two, as the pixel at {} makes this a high-resolution picture (in "
                     "multicolour, each pixel is two wide)",
                     toText(*narrow))
               : "a cell may have three besides the background, " + namesOf(ColourSet().set(result.background));

    std::array<std::uint8_t, 4> inks{result.background};
    const std::span own =
        narrow ? std::span<std::uint8_t>(inks).first(2) : std::span<std::uint8_t>(inks).subspan(1);
    for (const Point cell : kCells.cells()) {
        const ColourSet all = cells[kCells.indexOf(cell)];
        const ColourSet needed = narrow ? all : ColourSet(all).reset(result.background);
        if (needed.count() > own.size()) {
            return failure(fmt::format("the cell {} ({}) has {}; {}", toText(cell),
                                       pixelsText(areaOf(cell, painted.size().width / kColumns)), namesOf(all),
                                       rule));
        }
        assign(needed, own);
        appendCell(result, picture, areaOf(cell), inks);
    }
    return result;
}

}  // namespace tileproof::c64
