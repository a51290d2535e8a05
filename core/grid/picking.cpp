#include "core/grid/picking.h"

#include <algorithm>
#include <cmath>

namespace tileproof {
namespace {

constexpr double kStride = 0.01;
// Actors do not fill their cell, so the ground beside one can still be picked.
constexpr double kActorRadius = 0.34;

double highestPoint(const Terrain& terrain, const Grid<int>& stackHeights) {
    int highest = 0;
    for (const Point cell : terrain.size().cells()) {
        if (const auto& tile = terrain[cell])
            highest = std::max(highest, tile->shape.elevation + stackHeights[cell]);
    }
    return highest + 1.5;
}

}  // namespace

std::optional<Point> pickCell(const Terrain& terrain, const Grid<int>& stackHeights, const Ray& ray) {
    if (ray.direction.up >= 0) return std::nullopt;
    const int strides = static_cast<int>((highestPoint(terrain, stackHeights) - kTableHeight) / kStride);
    for (int stride = strides; stride >= 0; --stride) {
        const double up = kTableHeight + (stride * kStride);
        const double along = (up - ray.origin.up) / ray.direction.up;
        const double east = ray.origin.east + (along * ray.direction.east);
        const double south = ray.origin.south + (along * ray.direction.south);
        const Point cell{static_cast<int>(std::lround(east)), static_cast<int>(std::lround(south))};
        if (!terrain.size().contains(cell)) continue;
        if (stride == 0) return cell;
        const auto& tile = terrain[cell];
        if (!tile) continue;
        const bool overActors = std::max(std::abs(east - cell.x), std::abs(south - cell.y)) < kActorRadius;
        if (up <= tile->shape.heightAt(east - cell.x, south - cell.y) + (overActors ? stackHeights[cell] : 0))
            return cell;
    }
    return std::nullopt;
}

std::vector<Point> cellsBetween(Point from, Point to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    std::vector<Point> line{from};
    for (Point cell = from; cell != to; line.push_back(cell)) {
        const bool lagsInX =
            ((2 * std::abs(cell.x - from.x)) + 1) * down < ((2 * std::abs(cell.y - from.y)) + 1) * across;
        if (lagsInX) {
            cell.x += to.x > from.x ? 1 : -1;
        } else {
            cell.y += to.y > from.y ? 1 : -1;
        }
    }
    return line;
}

}  // namespace tileproof
