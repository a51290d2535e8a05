// What keeps a Colony level from being played, and what its player is offered.

#include <fmt/format.h>

#include "core/games/colony/parts.h"
#include "core/text/wording.h"

namespace tileproof::colony {
namespace {

std::string nameOfOwner(int owner) {
    return owner < kWild ? std::array{"nobody", "the player", "the enemy"}[owner]
                         : fmt::format("wild insects ({})", owner);
}

Action actionOn(const Level& position, Point cell) {
    return {position.mark(kTiles, cell) == kFoodTile ? Verb::Gather : Verb::Spread, cellOf(cell)};
}

}  // namespace

std::vector<Problem> ColonyPlay::problems(const Level& level) const {
    std::vector<Problem> found = scriptOf(level).faults;
    std::array<int, kEnemy + 1> hives{};
    for (const Point cell : level.size().cells()) {
        const int owner = level.amount(kOwners, cell);
        if (owner != kNobody && level.amount(kAnts, cell) == 0)
            found.emplace_back(toText(cell) + " has an owner but no ants", cell);
        if (level.mark(kTiles, cell) != kHive) continue;
        if (!isSide(owner)) {
            found.emplace_back(fmt::format("the hive at {} is neither the player's nor the enemy's", toText(cell)),
                               cell);
        } else if (++hives[owner] == 2) {
            found.emplace_back(nameOfOwner(owner) + " has more than one hive", cell);
        }
    }
    for (const int side : {kPlayer, kEnemy}) {
        if (hives[side] == 0) found.emplace_back(nameOfOwner(side) + " has no hive");
    }
    return found;
}

std::vector<Choice> ColonyControls::choices(const Level& position, std::optional<Point> cell) const {
    const Choice wait{moveOf({}), "Wait"};
    if (!cell) return {wait};
    const Action action = actionOn(position, *cell);
    if (!Land(position).objectionTo(tilesOf(position), kPlayer, action).empty()) return {wait};
    const char* const spread = position.amount(kOwners, *cell) == kNobody ? "Spread" : "Fight";
    return {{moveOf(action), action.verb == Verb::Gather ? "Gather" : spread}, wait};
}

std::vector<std::string> ColonyControls::facts(const Level& position, Point cell) const {
    const Tiles tiles = tilesOf(position);
    const Tile& tile = tiles[cellOf(cell)];
    const std::string_view type =
        std::array{"Ground", "Rock", "Food", "Hive"}[position.game().spec().layers[kTiles].marks.find(tile.type)];
    std::vector lines{fmt::format("{} at {}", type, toText(cell))};
    if (tile.type == kRock) return lines;
    lines.push_back("Owner: " + nameOfOwner(tile.owner));
    lines.push_back(fmt::format("Ants: {}", tile.ants));
    lines.push_back(fmt::format("Food: {}", tile.food));
    if ((flagsAt(position, cell) & kBarren) != 0) lines.emplace_back("Barren: nothing grows or breeds here");
    if ((flagsAt(position, cell) & kFortified) != 0) lines.emplace_back("Fortified: defenders count double");

    const Land land(position);
    const Action action = actionOn(position, cell);
    if (action.verb != Verb::Spread || !land.objectionTo(tiles, kPlayer, action).empty()) return lines;
    const Muster sent = land.muster(tiles, kPlayer, action.cell);
    if (tile.owner != kNobody) {
        lines.push_back(fmt::format("A fight is {} against {}: you would {}", sent.attackers, sent.defenders,
                                    sent.wins() ? "win" : "lose"));
    }
    lines.push_back(counted(sent.movers, "ant") + " would go");
    return lines;
}

Shortfall ColonyPlay::shortfall(const Level& position) const {
    Shortfall lack{.text = "the enemy keeps its hive"};
    std::vector<Point> held;
    for (const Point cell : position.size().cells()) {
        const int owner = position.amount(kOwners, cell);
        if (owner == kPlayer) held.push_back(cell);
        if (owner == kEnemy && position.mark(kTiles, cell) == kHive) lack.cells.push_back(cell);
    }
    for (const Point hive : lack.cells)
        lack.distance += (kMaxAmount * stepsToNearest(hive, held)) + position.amount(kAnts, hive);
    return lack;
}

}  // namespace tileproof::colony
