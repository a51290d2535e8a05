#pragma once

#include <optional>
#include <vector>

#include "core/grid/terrain.h"

namespace tileproof {

/// East and south count cells, with 0,0 at the centre of the first; up counts elevation.
struct Vector3 {
    double east = 0;
    double south = 0;
    double up = 0;
};

struct Ray {
    Vector3 origin;
    Vector3 direction;  ///< must point downward
};

/// Tiles are columns that stand on this plane, and empty cells are picked on it.
inline constexpr double kTableHeight = -0.5;

/// The first cell whose tile, stack of actors or empty place on the table the ray meets.
std::optional<Point> pickCell(const Terrain& terrain, const Grid<int>& stackHeights, const Ray& ray);

/// The cells of a straight line, both ends included, each sharing a side with the one before.
std::vector<Point> cellsBetween(Point from, Point to);

}  // namespace tileproof
