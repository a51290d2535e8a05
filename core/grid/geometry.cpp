#include "core/grid/geometry.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include "core/text/snippet.h"

namespace tileproof {

int stepsBetween(Point one, Point other) {
    return std::abs(one.x - other.x) + std::abs(one.y - other.y);
}

int stepsToNearest(Point cell, std::span<const Point> others) {
    const auto stepsTo = [cell](Point other) { return stepsBetween(cell, other); };
    return others.empty() ? 0 : stepsTo(std::ranges::min(others, {}, stepsTo));
}

std::optional<Point> parsePoint(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const auto x = parseNumber(trim(text.substr(0, comma)));
    const auto y = parseNumber(trim(text.substr(comma + 1)));
    if (!x || !y) return std::nullopt;
    return Point{*x, *y};
}

std::string toText(Point cell) {
    return fmt::format("{},{}", cell.x, cell.y);
}

}  // namespace tileproof
