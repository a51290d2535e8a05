#include "core/games/puzzlescript/write/row_writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace tileproof::puzzlescript {
namespace {

std::vector<ObjectId> objectsAt(const Level& level, Point cell) {
    std::vector<ObjectId> stack;
    for (const Actor& actor : level.stackAt(cell)) stack.push_back(actor.type);
    return stack;
}

}  // namespace

RowWriter::RowWriter(const Compiled& game) : game_(game) {
    for (const Glyph& glyph : glyphsOf(game)) glyphs_.try_emplace(glyph.stack, glyph.spelling);
}

std::vector<std::string> RowWriter::rowsOf(const Level& level, const Level* original) {
    const Size size = level.size();
    std::vector<Cell> cells = original != nullptr ? keptCells(level, *original) : std::vector<Cell>(size.area());
    const std::optional<ObjectId> filler =
        original != nullptr ? fillerOf(cells, size) : backgroundIn(objectsAt(level, {}));
    for (const Point point : size.cells()) {
        if (Cell& cell = cells[size.indexOf(point)]; cell.glyph.empty())
            cell = cellFor(objectsAt(level, point), filler);
    }

    // A cell that would be filled with the wrong background must draw its own. If it is the first by columns to
    // draw one, that then fills the others, those before it too.
    for (bool isRight = false; !std::exchange(isRight, true);) {
        const std::optional<ObjectId> filling = fillerOf(cells, size);
        bool isFirst = true;
        for (int index = 0; index < size.area() && (isRight || !isFirst); ++index) {
            const Point point{index / size.height, index % size.height};
            const Stack stack = objectsAt(level, point);
            Cell& cell = cells[size.indexOf(point)];
            isFirst = isFirst && !cell.background;
            if (cell.background || !backgroundIn(stack) || backgroundIn(stack) == filling) continue;
            cell = cellFor(stack, std::nullopt);
            isRight = false;
        }
    }

    std::vector<std::string> rows(size.height);
    for (const Point point : size.cells()) rows[point.y] += cells[size.indexOf(point)].glyph;
    return rows;
}

std::optional<ObjectId> RowWriter::backgroundIn(const Stack& stack) const {
    if (!game_.usualBackground) return std::nullopt;
    const std::vector<LayerId>& layerOf = game_.program.layerOf;
    const auto found =
        std::ranges::find(stack, layerOf[*game_.usualBackground], [&](ObjectId object) { return layerOf[object]; });
    return found == stack.end() ? std::nullopt : std::optional(*found);
}

std::vector<RowWriter::Cell> RowWriter::keptCells(const Level& level, const Level& original) const {
    const Size size = level.size();
    std::vector<Cell> cells(size.area());
    const std::vector<RowSyntax>& rows = game_.syntax.levels[original.number() - 1].rows;
    for (int y = 0; y < std::ssize(rows); ++y) {
        const RowSyntax& row = rows[y];
        const auto spellings = charactersOf(Line{game_.lines[row.where.line - 1]}.originalFrom(row.where.column));
        for (int x = 0; x < original.size().width; ++x) {
            const std::size_t place = std::min<std::size_t>(x, row.glyphs.size() - 1);
            const Meaning* const meaning = game_.names.find(toUtf8(row.glyphs.substr(place, 1)));
            if (meaning == nullptr || meaning->kind == Meaning::Kind::Property)
                reject(row.where, fmt::format("first mend the glyphs of this level, on line {}", row.where.line));
            if (size.contains({x, y}) && objectsAt(level, {x, y}) == objectsAt(original, {x, y}))
                cells[size.indexOf({x, y})] = {std::string(spellings[place]),
                                               backgroundIn(stackOf(game_, *meaning))};
        }
    }
    return cells;
}

RowWriter::Cell RowWriter::cellFor(Stack stack, std::optional<ObjectId> filler) {
    if (stack.empty() && game_.usualBackground) stack = {filler.value_or(*game_.usualBackground)};
    if (filler && stack.size() > 1 && !glyphs_.contains(stack)) std::erase(stack, *filler);
    const auto [found, isNew] = glyphs_.try_emplace(stack);
    if (isNew) {
        if (game_.syntax.legendEnd == 0 || stack.empty())
            reject({}, "the game needs a LEGEND and a background, so that this level can be drawn");
        std::vector<std::string> names;
        for (const ObjectId object : stack) names.push_back(game_.spellingOf(game_.syntax.objects[object].name));
        found->second = freeGlyph();
        newLegend_.push_back(fmt::format("{} = {}", found->second, fmt::join(names, " and ")));
    }
    return {found->second, backgroundIn(stack)};
}

/// As `readLevel` finds it: the first that is drawn, by columns.
std::optional<ObjectId> RowWriter::fillerOf(std::span<const Cell> cells, Size size) const {
    for (int x = 0; x < size.width; ++x) {
        for (int y = 0; y < size.height; ++y) {
            if (const auto background = cells[size.indexOf({x, y})].background) return background;
        }
    }
    return game_.usualBackground;
}

/// After the plain ones come Chinese characters, which have no letter case and are many.
std::string RowWriter::freeGlyph() {
    constexpr std::u32string_view kPlain = U"abcdefghijklmnopqrstuwxyz0123456789@*%$&!?~:;";
    constexpr char32_t kFirstIdeograph = 0x4E00;
    while (true) {
        const std::size_t index = glyphsTried_++;
        const auto glyph = static_cast<char32_t>(index < kPlain.size() ? kPlain[index] : kFirstIdeograph + index);
        if (std::string name = toUtf8({&glyph, 1});
            game_.names.find(name) == nullptr && !game_.names.isInLegend(name))
            return name;
    }
}

}  // namespace tileproof::puzzlescript
