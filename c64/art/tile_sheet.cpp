#include "c64/art/tile_sheet.h"
#include "c64/puzzlescript/sprite_sheet.h"
#include "core/games/puzzlescript/game.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <set>
#include <tuple>
#include <utility>

namespace tileproof::c64 {
namespace {

using enum Ink::Kind;

constexpr std::size_t kMaskOffset = 32;

/// Where a pixel's bits are in the sheet.
struct Place {
    std::size_t offset = 0;
    unsigned shift = 0;
    unsigned mask = 0;

    Place(const Patch& patch, Point pixel) : mask(patch.inks.size() - 1) {
        const int across = patch.area.size.width / 8;
        offset = patch.offset + (patch.form == Patch::Form::Sprite
                                     ? (pixel.y * across) + (pixel.x / 8)
                                     : (((pixel.y / 8 * across) + (pixel.x / 8)) * 8) + (pixel.y % 8));
        shift = mask == 1 ? 7 - (pixel.x & 7) : 6 - (pixel.x & 6);
    }

    [[nodiscard]] unsigned in(const Bytes& sheet, std::size_t further = 0) const {
        return sheet[offset + further] >> shift & mask;
    }
    void set(Bytes& sheet, unsigned bits, std::size_t further = 0) const {
        sheet[offset + further] = low((sheet[offset + further] & ~(mask << shift)) | bits << shift);
    }
};

std::size_t colourOf(Ink ink, const Bytes& sheet) {
    return ink.kind == Fixed ? ink.value : sheet[ink.value];
}

bool hasOwnColour(const Patch& patch) {
    return std::ranges::count(patch.inks, Own, &Ink::kind) > 0;
}

/// Those that it may have besides its own.
ColourSet givenColours(const Patch& patch, const Bytes& sheet) {
    ColourSet given;
    given[kClear] = patch.form == Patch::Form::Overlay;
    for (const Ink ink : patch.inks) {
        if (ink.kind == Fixed || ink.kind == Shared) given.set(colourOf(ink, sheet));
    }
    return given;
}

bool fits(const Patch& patch, ColourSet colours, const Bytes& sheet) {
    const ColourSet own = colours & ~givenColours(patch, sheet);
    return own.none() || (hasOwnColour(patch) && own.count() == 1 && (own >> patch.ownColours).none());
}

/// Makes black what is see-through in a patch that cannot be.
Picture flattened(Picture picture, const SheetLayout& layout, const Bytes& sheet) {
    for (const Patch& patch : layout.patches) {
        if (givenColours(patch, sheet)[kClear]) continue;
        for (const Point pixel : patch.area.size.cells()) {
            if (picture[patch.area.corner + pixel] == kClear) picture[patch.area.corner + pixel] = kBlack;
        }
    }
    return picture;
}

std::uint8_t commonestIn(const Picture& picture, Area area) {
    std::array<int, kClear + 1> counts{};
    for (const Point pixel : area.size.cells()) ++counts[picture[area.corner + pixel]];
    return low(std::ranges::max_element(counts) - counts.begin());
}

/// The sheet with the shared colours that suit most patches. Where there is a choice, the first of two is the
/// floor's, which a sliding piece leaves behind; and otherwise they stay as they were.
Bytes withSharedColours(const Bytes& usual, const SheetLayout& layout, const Picture& picture) {
    std::set<std::size_t> offsets;
    std::vector<ColourSet> colours;
    for (const Patch& patch : layout.patches) {
        colours.push_back(coloursIn(picture, patch.area));
        for (const Ink ink : patch.inks) {
            if (ink.kind == Shared) offsets.insert(ink.value);
        }
    }
    const std::uint8_t floor = commonestIn(picture, layout.patches.front().area);
    Bytes best;
    std::tuple least{INT_MAX, true, true};
    for (unsigned choice = 0; choice < 1U << (4 * offsets.size()); ++choice) {
        Bytes sheet = usual;
        for (unsigned rest = choice; const std::size_t offset : offsets)
            sheet[offset] = std::exchange(rest, rest / 16) % 16;
        int misfits = 0;
        for (std::size_t index = 0; index < colours.size(); ++index)
            misfits += fits(layout.patches[index], colours[index], sheet) ? 0 : 1;
        const std::tuple rank{misfits, offsets.size() == 2 && choice % 16 != floor, sheet != usual};
        if (rank >= least) continue;
        least = rank;
        best = std::move(sheet);
    }
    return best;
}

Objection objectToNarrowPixels(std::string_view name, Area area, const Picture& picture) {
    const std::optional<Point> narrow = findNarrowPixel(picture, area);
    if (!narrow) return std::nullopt;
    return fmt::format("the tile '{}' ({}) has {} side by side at {}; in multicolour, each pixel is two wide", name,
                       pixelsText(area), namesOf(coloursIn(picture, {*narrow, {2, 1}})), toText(*narrow));
}

Objection objectTo(const Patch& patch, const Picture& picture, const Bytes& sheet) {
    const std::string tile = fmt::format("the tile '{}' ({})", patch.name, pixelsText(patch.area));
    if (const ColourSet colours = coloursIn(picture, patch.area); !fits(patch, colours, sheet)) {
        const std::string own =
            patch.ownColours == 16 ? ", and one more colour" : ", and one more from " + namesOf(0xFE);
        return fmt::format("{} has {}; it may have {}{}", tile, namesOf(colours),
                           namesOf(givenColours(patch, sheet)), hasOwnColour(patch) ? own : "");
    }
    return patch.inks.size() == 4 ? objectToNarrowPixels(patch.name, patch.area, picture) : std::nullopt;
}

void encode(const Patch& patch, const Picture& picture, Bytes& sheet) {
    const ColourSet given = givenColours(patch, sheet);
    for (const Point pixel : patch.area.size.cells()) {
        const std::uint8_t colour = picture[patch.area.corner + pixel];
        const auto ink = std::ranges::find_if(patch.inks, [&](Ink one) {
            return given[colour] ? (one.kind == Fixed || one.kind == Shared) && colourOf(one, sheet) == colour
                                 : one.kind == Own;
        });
        const Place place(patch, pixel);
        const bool isMasked = ink == patch.inks.end();
        if (!given[colour]) sheet[ink->value] = colour;
        place.set(sheet, isMasked ? 0 : ink - patch.inks.begin());
        if (patch.form == Patch::Form::Overlay) place.set(sheet, isMasked ? place.mask : 0, kMaskOffset);
    }
}

/// The runtime brings a stack's colours within the rules, so any number will do.
Result<Bytes> sheetOfOwnGame(const Game& game, const Picture& painted) {
    for (std::size_t object = 0; object < game.spec().actors.size(); ++object) {
        for (const bool isLarge : {true, false}) {
            const Area area = spriteAreaOf(object, isLarge);
            if (const Objection objection = objectToNarrowPixels(game.spec().actors[object].name, area, painted))
                return failure(*objection);
        }
    }
    return painted.values();
}

}  // namespace

Bytes ownSheetOf(const Game& game) {
    const Runtime& runtime = *runtimeOf(game);
    return runtime.isForOwnGames ? spriteSheetOf(spritesOf(ps::compiledOf(game))).values() : runtime.tileSheet();
}

Size sheetSizeOf(const Game& game) {
    return runtimeOf(game)->isForOwnGames ? spriteSheetSize(game.spec().actors.size()) : sheetLayoutOf(game).size;
}

Picture pictureOfSheet(const Game& game, const Bytes& sheet) {
    if (runtimeOf(game)->isForOwnGames) {
        Picture picture(sheetSizeOf(game));
        for (const Point pixel : picture.size().cells()) picture[pixel] = sheet[picture.size().indexOf(pixel)];
        return picture;
    }
    const SheetLayout layout = sheetLayoutOf(game);
    Picture picture(layout.size, kClear);
    for (const Patch& patch : layout.patches) {
        for (const Point pixel : patch.area.size.cells()) {
            const Place place(patch, pixel);
            if (patch.form == Patch::Form::Overlay && place.in(sheet, kMaskOffset) != 0) continue;
            picture[patch.area.corner + pixel] = low(colourOf(patch.inks[place.in(sheet)], sheet));
        }
    }
    return picture;
}

Result<Bytes> sheetOfPicture(const Game& game, const Picture& painted) {
    if (runtimeOf(game)->isForOwnGames) return sheetOfOwnGame(game, painted);
    const SheetLayout layout = sheetLayoutOf(game);
    const Bytes usual = runtimeOf(game)->tileSheet();
    const Picture picture = flattened(painted, layout, usual);
    Bytes sheet = withSharedColours(usual, layout, picture);
    for (const Patch& patch : layout.patches) {
        if (const Objection objection = objectTo(patch, picture, sheet)) return failure(*objection);
        encode(patch, picture, sheet);
    }
    return sheet;
}

}  // namespace tileproof::c64
