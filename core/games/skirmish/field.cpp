#include "core/games/skirmish/field.h"

#include <algorithm>
#include <cstdlib>

#include "core/game/settings.h"

namespace tileproof::skirmish {

Field::Field(const Level& level) : isDiagonal_(settingOf(level, kDiagonal) != 0) {
    static constexpr std::array<Point, 8> kWays{
        {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    const Size size = level.size();
    const auto isOpen = [&](Point cell) { return size.contains(cell) && level.mark(kWalls, cell) == kOpen; };
    for (const Point from : size.cells()) {
        if (!isOpen(from)) continue;
        open_ |= only(idOf(from));
        Cell& cell = cells_[idOf(from)];
        cell.toCentre = std::abs((2 * from.x) - size.width + 1) + std::abs((2 * from.y) - size.height + 1);
        for (const Point way : std::span(kWays).first(isDiagonal_ ? 8 : 4)) {
            for (int range = 1; range <= kBowRange; ++range) {
                const Point to{from.x + (range * way.x), from.y + (range * way.y)};
                if (!isOpen(to)) break;
                cell.inBowRange |= only(idOf(to));
                if (range > 1) continue;
                cell.beside |= only(idOf(to));
                cell.steps.push_back(idOf(to));
            }
        }
    }
}

int Field::distance(CellId one, CellId other) const {
    const int across = std::abs(pointOf(one).x - pointOf(other).x);
    const int down = std::abs(pointOf(one).y - pointOf(other).y);
    return isDiagonal_ ? std::max(across, down) : across + down;
}

}  // namespace tileproof::skirmish
