#include "core/games/colony/commander.h"

#include <numeric>

namespace tileproof::colony {

Commander::Commander(const Land& land, int side, const std::vector<Line>& lines) : side_(side) {
    for (const Line& line : lines) {
        steps_.push_back(
            {line, land.distancesTo(line.cell ? cellOf(*line.cell) : land.hiveOf(kPlayer + kEnemy - side))});
        lastNamed_ = std::max({lastNamed_, line.from - 1, line.until == Line::kNever ? 0 : line.until});
        period_ = std::lcm(period_, line.every);
    }
}

bool Commander::applies(const Line& line, const Tiles& tiles, int turn) const {
    if (turn < line.from || turn > line.until || turn % line.every != 0) return false;
    if (line.fewestAnts <= 0 && line.tooManyAnts == Line::kNever) return true;
    const int ants = std::min(populationOf(tiles, side_), Line::kNever - 1);
    return ants >= line.fewestAnts && ants < line.tooManyAnts;
}

std::optional<int> Commander::merit(const Land& land, const Tiles& tiles, const Step& step, Cell cell) const {
    const Line& line = step.line;
    const Tile& tile = tiles[cell];
    if ((line.aim == Aim::Gather) != (tile.type == kFoodTile)) return std::nullopt;
    if (line.cell && line.aim != Aim::Advance && cell != cellOf(*line.cell)) return std::nullopt;
    if (line.aim == Aim::Gather) return tile.food;
    if (line.aim == Aim::Attack && !isSide(tile.owner)) return std::nullopt;

    int food = 0;
    if (line.aim == Aim::Forage) {
        for (const int beside : kBeside)
            food += tiles[cell + beside].type == kFoodTile ? tiles[cell + beside].food : 0;
        if (food == 0 || tile.owner != kNobody) return std::nullopt;
    }
    if (line.aim == Aim::Advance) {
        const int strongest = std::ranges::max(
            kNear, {}, [&](int near) { return tiles[cell + near].owner == side_ ? tiles[cell + near].ants : 0; });
        if (step.distances[cell] > step.distances[cell + strongest]) return std::nullopt;
    }
    const Muster sent = land.muster(tiles, side_, cell);
    if (sent.movers < std::max(1, line.leastMovers) || (!sent.wins() && line.aim != Aim::Spread))
        return std::nullopt;
    constexpr int kAboveAnyMovers = 4096;
    return ((line.aim == Aim::Forage ? food : -step.distances[cell]) * kAboveAnyMovers) + sent.movers;
}

Action Commander::choose(const Land& land, const Tiles& tiles, int turn) const {
    std::array<Cell, kCells> border;
    std::optional<std::size_t> borderSize;
    for (const Step& step : steps_) {
        const Line& line = step.line;
        if (!applies(line, tiles, turn)) continue;
        if (line.aim == Aim::Wait) break;
        if (line.aim == Aim::Advance && line.cell && tiles[cellOf(*line.cell)].owner == side_) continue;
        if (!borderSize) {
            const auto isOnBorder = [&](Cell cell) {
                return tiles[cell].owner != side_ && Land::isBesideOwn(tiles, side_, cell);
            };
            borderSize = std::ranges::copy_if(land.cells(), border.begin(), isOnBorder).out - border.begin();
        }
        std::optional<int> best;
        Action action{line.aim == Aim::Gather ? Verb::Gather : Verb::Spread};
        for (const Cell cell : std::span(border).first(*borderSize)) {
            if (const auto found = merit(land, tiles, step, cell); found > best) {
                best = found;
                action.cell = cell;
            }
        }
        if (best) return action;
    }
    return {};
}

}  // namespace tileproof::colony
