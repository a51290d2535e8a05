#pragma once

// A patch is a rectangle of a level, itself a level without keys, so that it can be copied as text.

#include <algorithm>

#include "core/game/game.h"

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

/// The area must lie on the map.
Level patchOf(const Level& level, Area area);
/// Replaces whole cells; what falls off the map is left out. After an objection the level must be thrown away.
Objection paste(Level& level, const Level& patch, Point corner);
void clear(Level& level, Area area);

enum class Turning : std::uint8_t { Clockwise, Anticlockwise, LeftToRight, TopToBottom };

/// Slopes, belts and all that faces some way turn with the cells.
Level turned(const Level& patch, Turning turning);
/// The brush that paints what this one does, turned; itself if there is none.
const Brush& turned(const GameSpec& spec, const Brush& brush, Turning turning);

}  // namespace tileproof
