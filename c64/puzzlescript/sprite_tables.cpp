#include "c64/puzzlescript/sprite_tables.h"

#include <algorithm>

#include "c64/art/tile_sheet.h"
#include "c64/puzzlescript/screen.h"
#include "c64/puzzlescript/sprite_sheet.h"
#include "core/games/puzzlescript/game.h"

namespace tileproof::c64 {
namespace {

constexpr std::size_t kMostInParade = 12;

class SpritePlacer {
public:
    SpritePlacer(const CellLayout& layout, std::span<const Level> levels, const std::optional<Bytes>& own,
                 PackMemory& memory)
        : game_(ps::compiledOf(levels.front().game())),
          layout_(layout),
          levels_(levels),
          memory_(memory),
          backdrop_(spritesOf(game_).backdrop),
          sheet_(pictureOfSheet(levels.front().game(), own.value_or(ownSheetOf(levels.front().game())))) {
        for (std::size_t object = 0; object < game_.program.objectCount(); ++object) {
            const auto id = static_cast<ps::ObjectId>(object);
            const ColourSet colours =
                coloursIn(sheet_, spriteAreaOf(id, true)) | coloursIn(sheet_, spriteAreaOf(id, false));
            if (layout.exists(id) && ColourSet(colours).reset(kClear).any()) visible_.push_back(id);
        }
        std::ranges::stable_sort(visible_, {}, [&](ps::ObjectId object) { return game_.program.layerOf[object]; });
        std::ranges::reverse(visible_);
        for (const bool isLarge : {true, false}) {
            const bool isUsed =
                std::ranges::any_of(levels, [&](const Level& one) { return hasLargeCells(one) == isLarge; });
            if (isUsed) sizes_[isLarge ? 0 : 1] = linesOf(isLarge);
        }
    }

    SpriteTables place() {
        Bytes list;
        for (const ps::ObjectId object : visible_) {
            const auto [plane, mask] = *layout_.bitsOf(std::span(&object, 1)).begin();
            appendWords(list, {plane + (256UL * mask), placePixels(object, true), placePixels(object, false)});
        }
        list.push_back(0);
        SpriteTables tables;
        appendWords(tables.before, {memory_.share("the sprites", list),
                                    memory_.share("the objects that can be seen", layout_.bytesOf(visible_)) -
                                        CellLayout::kFirstObject});

        Bytes offsets;
        for (const auto& [lines, width] : {std::pair{sizes_[0], 8}, {sizes_[1], 4}}) {
            tables.after.push_back(low(lines.distinct.size() * width));
            for (int line = 0; line < 2 * width; ++line)
                offsets.push_back(lines.all.empty() ? 0 : low(lines.all[line] * width));
        }
        Bytes distances;
        for (const Point pair : Size{16, 16}.cells()) distances.push_back(low(distanceBetween(pair.x, pair.y)));
        appendWords(tables.after, {memory_.share("the lines of a sprite", offsets),
                                   memory_.share("how unlike colours are", distances)});
        tables.after.push_back(floorColour());
        tables.after.push_back(backdrop_);
        appendParade(tables.after);
        return tables;
    }

private:
    /// Lines that are alike in every sprite are kept once.
    struct Lines {
        std::vector<int> distinct;
        /// For each, a place in `distinct`.
        std::vector<int> all;
    };

    [[nodiscard]] Bytes pixelsOf(ps::ObjectId object, bool isLarge, int line) const {
        const Area area = spriteAreaOf(object, isLarge);
        Bytes pixels;
        for (int x = 0; x < area.size.width; x += 2) {
            const std::uint8_t colour = sheet_[area.corner + Point{x, line}];
            pixels.push_back(colour == kClear ? 0xFF : colour);
        }
        return pixels;
    }

    [[nodiscard]] Lines linesOf(bool isLarge) const {
        Lines lines;
        for (int line = 0; line < (isLarge ? 16 : 8); ++line) {
            const auto isAsBefore = [&](ps::ObjectId one) {
                return pixelsOf(one, isLarge, line) == pixelsOf(one, isLarge, line - 1);
            };
            if (line == 0 || !std::ranges::all_of(visible_, isAsBefore)) lines.distinct.push_back(line);
            lines.all.push_back(static_cast<int>(lines.distinct.size()) - 1);
        }
        return lines;
    }

    std::size_t placePixels(ps::ObjectId object, bool isLarge) {
        Bytes pixels;
        for (const int line : sizes_[isLarge ? 0 : 1].distinct)
            std::ranges::copy(pixelsOf(object, isLarge, line), std::back_inserter(pixels));
        return pixels.empty() ? 0 : memory_.share("a sprite", pixels);
    }

    /// Every character has it for free, so it is the commonest of the ground that things stand on.
    [[nodiscard]] std::uint8_t floorColour() const {
        std::array<std::size_t, kClear + 1> counts{};
        std::map<ps::ObjectId, std::size_t> grounds;
        for (const Level& level : levels_) {
            for (const Point cell : level.size().cells()) {
                if (!level.stackAt(cell).empty()) ++grounds[level.stackAt(cell).front().type];
            }
        }
        for (const auto& [object, cells] : grounds) {
            for (const Point pixel : spriteAreaOf(object, true).cells())
                counts[sheet_[pixel] == kClear ? backdrop_ : sheet_[pixel]] += cells;
        }
        return low(std::ranges::max_element(counts) - counts.begin());
    }

    /// Stacks with which the levels start, one for each object that is on top of any.
    void appendParade(Bytes& bytes) {
        std::map<ps::ObjectId, Bytes> byTop;
        for (const Level& level : levels_) {
            for (const Point cell : level.size().cells()) {
                std::vector<ps::ObjectId> stack;
                for (const Actor& actor : level.stackAt(cell)) {
                    if (std::ranges::count(visible_, actor.type) > 0) stack.push_back(actor.type);
                }
                if (stack.size() > 1) byTop.try_emplace(stack.back(), layout_.bytesOf(stack));
            }
        }
        Bytes parade;
        std::size_t count = 0;
        for (const auto& [object, stack] : byTop) {
            if (count == kMostInParade) break;
            ++count;
            parade.resize(parade.size() + CellLayout::kFirstObject);
            std::ranges::copy(stack, std::back_inserter(parade));
        }
        bytes.push_back(low(count));
        appendWords(bytes, {memory_.share("pieces for the title", parade)});
    }

    const ps::Compiled& game_;
    const CellLayout& layout_;
    std::span<const Level> levels_;
    PackMemory& memory_;
    std::uint8_t backdrop_;
    Picture sheet_;
    /// The topmost first.
    std::vector<ps::ObjectId> visible_;
    /// Large, then small. One that no level uses has no lines.
    std::array<Lines, 2> sizes_;
};

}  // namespace

SpriteTables placeSprites(const CellLayout& layout, std::span<const Level> levels,
                          const std::optional<Bytes>& sheet, PackMemory& memory) {
    return SpritePlacer(layout, levels, sheet, memory).place();
}

}  // namespace tileproof::c64
