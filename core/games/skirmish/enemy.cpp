#include "core/games/skirmish/enemy.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace tileproof::skirmish {
namespace {

/// The slot of the player that the enemy prefers among some cells, of which one at least holds a player.
int preferred(const Field& field, const Band& players, const Unit& enemy, Cells among, bool weakestFirst) {
    std::tuple best(kMaxHealth + 1, 0, 0, 0, 0);
    for (int slot = 0; slot < kMaxUnits; ++slot) {
        const Unit& unit = players[slot];
        if (!unit.isAlive() || !has(among, unit.cell)) continue;
        best = std::min(best, {weakestFirst ? unit.health : 0, field.distance(enemy.cell, unit.cell),
                               field.distanceToCentre(unit.cell), unit.cell, slot});
    }
    return std::get<4>(best);
}

std::optional<CellId> stepToward(const Field& field, Cells free, CellId from, CellId to) {
    const int across = pointOf(to).x - pointOf(from).x;
    const int down = pointOf(to).y - pointOf(from).y;
    const auto sign = [](int value) { return std::clamp(value, -1, 1); };
    std::array offsets{field.isDiagonal() ? sign(across) + (sign(down) * kMaxSide) : 0, sign(across),
                       sign(down) * kMaxSide};
    if (std::abs(down) > std::abs(across)) std::swap(offsets[1], offsets[2]);
    for (const int offset : offsets) {
        // An offset of 0 is the enemy's own cell, which is not free.
        if (const auto cell = static_cast<CellId>(from + offset); has(free, cell)) return cell;
    }
    return std::nullopt;
}

/// The first step of a shortest walk to any goal.
std::optional<CellId> stepOnPath(const Field& field, Cells free, CellId from, Cells goals) {
    struct Visit {
        CellId cell;
        CellId firstStep;
    };
    std::array<Visit, kCellCount> queue{{{from, from}}};
    for (std::size_t next = 0, end = 1; next < end; ++next) {
        for (const CellId cell : field.steps(queue[next].cell)) {
            if (!has(free, cell)) continue;
            const CellId firstStep = next == 0 ? cell : queue[next].firstStep;
            if (has(goals, cell)) return firstStep;
            free &= ~only(cell);
            queue[end++] = {cell, firstStep};
        }
    }
    return std::nullopt;
}

}  // namespace

Intent intentOf(const Field& field, const State& state, const Unit& enemy, bool isHard) {
    const Cells players = cellsOf(state.players);
    const Cells reach = field.reach(enemy.cell, enemy.hasBow);
    const Cells free = field.open() & ~(players | cellsOf(state.enemies));
    if (isHard) {
        if ((reach & players) != 0) return {.victim = preferred(field, state.players, enemy, reach, true)};
        Cells goals = 0;
        for (const Unit& unit : state.players) goals |= unit.isAlive() ? field.reach(unit.cell, enemy.hasBow) : 0;
        if (const auto step = stepOnPath(field, free, enemy.cell, goals)) return {.step = step};
    }
    const int target = preferred(field, state.players, enemy, players, false);
    if (has(reach, state.players[target].cell)) return {.victim = target};
    return {.step = stepToward(field, free, enemy.cell, state.players[target].cell)};
}

}  // namespace tileproof::skirmish
