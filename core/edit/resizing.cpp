#include "core/edit/resizing.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/edit/edit.h"
#include "core/edit/patch.h"
#include "core/edit/transformed.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/text/wording.h"

namespace tileproof {
namespace {

Objection objectToSize(const GameSpec& spec, Size size) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > spec.maxSide)
        return fmt::format("a {} level has from 1 to {} cells a side", spec.name, spec.maxSide);
    if (spec.maxCells && size.area() > *spec.maxCells)
        return fmt::format("a level may have at most {}", counted(*spec.maxCells, "cell"));
    return std::nullopt;
}

/// The column `index`, or with `isRow` the row, and the `count` - 1 after it.
Area linesOf(Size map, bool isRow, int index, int count) {
    return isRow ? Area{{0, index}, {map.width, count}} : Area{{index, 0}, {count, map.height}};
}

/// With `step` 1 the line is there twice, and with -1 it is gone.
Result<Level> withLine(const Level& level, bool isRow, int index, int step) {
    const Size old = level.size();
    const Size size{old.width + (isRow ? 0 : step), old.height + (isRow ? step : 0)};
    const int rest = (isRow ? old.height : old.width) - index - 1;
    const Level room = step > 0 ? level.resized(size) : level;
    Result<Level> moved =
        transformed(room, {linesOf(old, isRow, index + 1, rest), linesOf(old, isRow, index + 1 + step, 1).corner});
    if (!moved) return moved;
    if (step < 0) return moved->resized(size);
    const Objection objection =
        paste(*moved, patchOf(level, linesOf(old, isRow, index, 1)), linesOf(old, isRow, index + 1, 1).corner);
    return objection ? failure(*objection) : moved;
}

/// The fewer of its actors and its changes of ground, the less a line matters.
std::size_t detailOf(const Level& level, const Area& line, bool isRow) {
    std::size_t detail = 0;
    for (const Point cell : line.cells()) {
        const Point next = cell + (isRow ? Direction::East : Direction::South);
        detail += 3 * level.stackAt(cell).size();
        detail += level.size().contains(next) && !areAlike(level, cell, level, next) ? 1 : 0;
    }
    return detail;
}

std::optional<Level> stretchedOnce(const Level& level, bool isRow, int step) {
    const auto walkersIn = [](const Level& one) {
        return std::ranges::count_if(one.game().looks().scene(one).figures,
                                     [](const Figure& figure) { return figure.walker.has_value(); });
    };
    std::vector<std::pair<std::size_t, int>> lines;
    for (int index = 0; index + 1 < (isRow ? level.size().height : level.size().width); ++index) {
        // The first line is often a border.
        const std::size_t border = index == 0 ? level.size().area() : 0;
        lines.emplace_back(border + detailOf(level, linesOf(level.size(), isRow, index, 1), isRow), index);
    }
    std::ranges::sort(lines);
    for (const auto& [detail, index] : lines) {
        Result<Level> changed = withLine(level, isRow, index, step);
        if (changed && !objectToPlaying(*changed) && walkersIn(*changed) == walkersIn(level) &&
            lockedCells(*changed).size() == lockedCells(level).size())
            return std::move(*changed);
    }
    return std::nullopt;
}

}  // namespace

Result<Level> withBounds(const Level& level, Area bounds) {
    if (auto objection = objectToSize(level.game().spec(), bounds.size)) return failure(std::move(*objection));
    if (bounds.corner == Point()) return level.resized(bounds.size);
    const Size old = level.size();
    const Level room =
        level.resized({std::max(old.width, bounds.size.width), std::max(old.height, bounds.size.height)});
    const Result<Level> shifted = transformed(room, {{{}, old}, {-bounds.corner.x, -bounds.corner.y}});
    return shifted ? shifted->resized(bounds.size) : shifted;
}

Area boundsOfContent(const Level& level) {
    Level blank(level.game(), level.size());
    level.game().editing().mend(blank);
    const std::vector<Point> drawn = differingCells(level, blank);
    if (drawn.empty()) return {{}, level.size()};
    const auto [west, east] = std::ranges::minmax(drawn, {}, &Point::x);
    return Area::between({west.x, drawn.front().y}, {east.x, drawn.back().y});
}

Result<Level> stretched(const Level& level, Size size) {
    if (auto objection = objectToSize(level.game().spec(), size)) return failure(std::move(*objection));
    Level result = level;
    while (result.size() != size) {
        const bool isRow = result.size().width == size.width;
        const bool grows = isRow ? result.size().height < size.height : result.size().width < size.width;
        std::optional<Level> next = stretchedOnce(result, isRow, grows ? 1 : -1);
        if (!next)
            return failure(
                fmt::format("the level cannot be made {} by {} and stay playable", size.width, size.height));
        result = std::move(*next);
    }
    return result;
}

}  // namespace tileproof
