#pragma once

// Rectangles of cells, and the ways to turn, flip and shift one.

#include <algorithm>

#include "core/grid/geometry.h"

namespace tileproof {

struct Area {
    Point corner;
    Size size;

    bool operator==(const Area&) const = default;

    static Area between(Point one, Point other) {
        return {{std::min(one.x, other.x), std::min(one.y, other.y)},
                {std::abs(one.x - other.x) + 1, std::abs(one.y - other.y) + 1}};
    }
    [[nodiscard]] bool contains(Point cell) const { return size.contains({cell.x - corner.x, cell.y - corner.y}); }
    [[nodiscard]] std::vector<Point> cells() const;
    /// Shifted by as little as brings it onto a map, which it must not exceed.
    [[nodiscard]] Area within(Size map) const;
};

enum class Turning : std::uint8_t { Clockwise, Anticlockwise, LeftToRight, TopToBottom };

/// What any series of turnings comes to: some quarter turns clockwise, then perhaps a flip from left to right.
struct Orientation {
    int quarters = 0;
    bool mirrors = false;

    bool operator==(const Orientation&) const = default;

    [[nodiscard]] Orientation then(Turning turning) const;
    [[nodiscard]] Size of(Size size) const { return quarters % 2 == 0 ? size : Size{size.height, size.width}; }
    [[nodiscard]] Direction of(Direction direction) const;
};

/// Lifts an area, turns it, and puts it down with its north-west corner on `corner`.
struct Transform {
    Area from;
    Point corner;
    Orientation orientation;

    bool operator==(const Transform&) const = default;

    [[nodiscard]] Area to() const { return {corner, orientation.of(from.size)}; }
    /// Where a cell ends up. One outside `from` stays where it is.
    [[nodiscard]] Point of(Point cell) const;
};

}  // namespace tileproof
