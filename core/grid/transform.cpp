#include "core/grid/transform.h"

namespace tileproof {

std::vector<Point> Area::cells() const {
    std::vector<Point> all = size.cells();
    for (Point& cell : all) cell = {cell.x + corner.x, cell.y + corner.y};
    return all;
}

Area Area::within(Size map) const {
    return {{std::clamp(corner.x, 0, map.width - size.width), std::clamp(corner.y, 0, map.height - size.height)},
            size};
}

Orientation Orientation::then(Turning turning) const {
    const Orientation next = std::array<Orientation, 4>{
        {{1, false}, {3, false}, {0, true}, {2, true}}}[static_cast<std::size_t>(turning)];
    // A turn after a flip is the opposite turn before it.
    return {(quarters + (mirrors ? 4 - next.quarters : next.quarters)) % 4, mirrors != next.mirrors};
}

Direction Orientation::of(Direction direction) const {
    const Direction rotated = turned(direction, quarters);
    return mirrors && indexOf(rotated) % 2 == 1 ? opposite(rotated) : rotated;
}

Point Transform::of(Point cell) const {
    if (!from.contains(cell)) return cell;
    const Point first{cell.x - from.corner.x, cell.y - from.corner.y};
    const Point last{from.size.width - 1 - first.x, from.size.height - 1 - first.y};
    Point offset = std::array<Point, 4>{{first, {last.y, first.x}, last, {first.y, last.x}}}[orientation.quarters];
    if (orientation.mirrors) offset.x = to().size.width - 1 - offset.x;
    return {corner.x + offset.x, corner.y + offset.y};
}

}  // namespace tileproof
