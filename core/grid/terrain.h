#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/grid/geometry.h"

namespace tileproof {

/// Which of the game's drawings shows something, and how it is turned.
struct Look {
    std::string name;
    int degreesClockwise = 0;
    /// How far above its place it lies, as a sprite does on those beneath it. A cell is 1 wide.
    float lift = 0;

    bool operator==(const Look&) const = default;
};

inline Look facing(std::string_view name, Direction direction) {
    return {std::string(name), 90 * indexOf(direction)};
}

/// The top of a tile. Its heights are in halves, so that a slope's middle is a whole number.
struct TileShape {
    int elevation = 0;
    std::optional<Direction> downhill;

    bool operator==(const TileShape&) const = default;
    [[nodiscard]] constexpr int middle() const { return (2 * elevation) + (downhill ? 1 : 0); }
    [[nodiscard]] constexpr int edge(Direction side) const {
        if (downhill == side) return middle() - 1;
        return downhill == opposite(side) ? middle() + 1 : middle();
    }

    /// The height in whole units at an offset from the tile's centre.
    [[nodiscard]] constexpr double heightAt(double east, double south) const {
        const Point fall = downhill ? Point{} + *downhill : Point{};
        return (middle() / 2.0) - (fall.x * east) - (fall.y * south);
    }
};

struct TerrainTile {
    TileShape shape;
    Look look;
    /// The drawing of its sides, if that is not the look's own.
    std::string sides;

    bool operator==(const TerrainTile&) const = default;
};

/// The ground as it is drawn and picked; a cell may hold no tile.
using Terrain = Grid<std::optional<TerrainTile>>;

}  // namespace tileproof
