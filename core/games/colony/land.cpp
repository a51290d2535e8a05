#include "core/games/colony/land.h"

#include <utility>

#include "core/game/settings.h"

namespace tileproof::colony {
namespace {

std::uint8_t capped(int amount) {
    return static_cast<std::uint8_t>(std::min(amount, kMaxAmount));
}

/// Rounded up.
int percentOf(int amount, int percent) {
    return ((amount * percent) + 99) / 100;
}

void setAnts(Tile& tile, int ants) {
    tile.ants = capped(std::max(ants, 0));
    if (tile.ants == 0) tile.owner = kNobody;
}

}  // namespace

Land::Land(const Level& level)
    : regrowth_(settingOf(level, kRegrowth)),
      harvest_(settingOf(level, kHarvest)),
      foodPerAnt_(settingOf(level, kFoodPerAnt)),
      starvation_(settingOf(level, kStarvation)),
      share_(settingOf(level, kShare)),
      brood_(settingOf(level, kBrood)) {
    for (const Point point : level.size().cells()) {
        if (level.mark(kTiles, point) == kRock) continue;
        cells_.push_back(cellOf(point));
        flags_[cells_.back()] = static_cast<std::uint8_t>(flagsAt(level, point));
        if (level.mark(kTiles, point) == kHive && isSide(level.amount(kOwners, point)))
            hives_[level.amount(kOwners, point)] = cells_.back();
    }
}

Distances Land::distancesTo(Cell goal) const {
    std::array<bool, kCells> isOpen{};
    for (const Cell cell : cells_) isOpen[cell] = cell != goal;
    Distances distances;
    distances.fill(kUnreachable);
    distances[goal] = 0;
    std::vector queue{goal};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Cell cell = queue[next];
        for (const int step : kBeside) {
            if (!std::exchange(isOpen[cell + step], false)) continue;
            distances[cell + step] = distances[cell] + 1;
            queue.push_back(cell + step);
        }
    }
    return distances;
}

int Land::shareOf(const Tile& tile) const {
    // A hive keeps its last ant, unless a fight takes it.
    return std::min(percentOf(tile.ants, share_), tile.ants - (tile.type == kHive ? 1 : 0));
}

Muster Land::muster(const Tiles& tiles, int side, Cell cell) const {
    const Tile& target = tiles[cell];
    Muster found{.defenders = target.ants};
    for (const int step : kNear) {
        const Tile& tile = tiles[cell + step];
        if (tile.owner == side) {
            found.attackers += tile.ants;
            found.movers += shareOf(tile);
        } else if (tile.owner == target.owner) {
            found.defenders += tile.ants;
        }
    }
    if ((flags_[cell] & kFortified) != 0) found.defenders *= 2;
    return found;
}

std::string_view Land::objectionTo(const Tiles& tiles, int side, Action action) const {
    if (action.verb == Verb::Wait) return {};
    const Tile& target = tiles[action.cell];
    if (action.verb == Verb::Gather && target.type != kFoodTile) return "only a food tile can be gathered";
    if (action.verb == Verb::Spread && target.type == kFoodTile) return "a food tile cannot be occupied";
    if (target.type == kRock) return "ants cannot go on rock";
    if (target.owner == side) return "that tile is already yours";
    if (!isBesideOwn(tiles, side, action.cell)) return "none of your tiles is beside it";
    if (action.verb == Verb::Spread && muster(tiles, side, action.cell).movers == 0)
        return "the hive has no ants to spare";
    return {};
}

void Land::act(Tiles& tiles, int side, Action action) const {
    if (action.verb == Verb::Wait) return;
    Tile& target = tiles[action.cell];
    if (action.verb == Verb::Gather) {
        Tile& hive = tiles[hives_[side]];
        hive.food = capped(hive.food + target.food);
        target = {kGround};
        return;
    }
    const Muster sent = muster(tiles, side, action.cell);
    for (const int step : kNear) {
        if (Tile& tile = tiles[action.cell + step]; tile.owner == side) setAnts(tile, tile.ants - shareOf(tile));
    }
    if (sent.wins()) {
        target.owner = static_cast<std::uint8_t>(side);
        setAnts(target, sent.movers - target.ants);
    } else {
        setAnts(target, std::max(1, target.ants - (sent.movers / 2)));
    }
}

Land::Sweep::Sweep(const Land& land, Tiles& tiles) : land_(land), tiles_(tiles) {
    constexpr int kEatenPercent = 25;
    // Settled first, so that it does not matter where in the sweep a hive lies.
    for (const int side : {kPlayer, kEnemy}) {
        births_[side] = land.birthRate(tiles, side);
        Tile& hive = tiles[land.hives_[side]];
        hive.food = capped(hive.food - percentOf(hive.food, kEatenPercent));
    }
}

void Land::Sweep::advanceTo(Cell end) {
    const std::vector<Cell>& cells = land_.cells_;
    std::size_t next = next_;
    for (; next < cells.size() && cells[next] < end; ++next) {
        const Cell cell = cells[next];
        if (isSide(tiles_[cell].owner)) {
            feed(cell);
        } else if (tiles_[cell].type == kFoodTile) {
            regrow(cell);
        }
    }
    next_ = next;
}

void Land::Sweep::regrow(Cell cell) {
    Tile& tile = tiles_[cell];
    const bool isHarvested =
        std::ranges::any_of(kBeside, [&](int step) { return isSide(tiles_[cell + step].owner); });
    if (!isHarvested && (land_.flags_[cell] & kBarren) == 0) tile.food = capped(tile.food + land_.regrowth_);
}

void Land::Sweep::feed(Cell cell) {
    Tile& tile = tiles_[cell];
    const auto offerOf = [](const Tile& source) { return source.type == kHive ? 0 : source.food; };
    Tile* richest = &tile;
    int most = offerOf(tile);
    for (const int step : kBeside) {
        if (const int offer = offerOf(tiles_[cell + step]); offer > most) {
            most = offer;
            richest = &tiles_[cell + step];
        }
    }
    if (most > 0) {
        const int taken = std::min(land_.harvest_, most);
        richest->food = capped(most - taken);
        Tile& hive = tiles_[land_.hives_[tile.owner]];
        hive.food = capped(hive.food + taken);
        if ((land_.flags_[cell] & kBarren) == 0) tile.ants = capped(tile.ants + births_[tile.owner]);
    } else if (tile.type == kHive && tile.ants < land_.brood_) {
        ++tile.ants;
    } else if (tile.food == 0 &&
               std::ranges::all_of(kNear, [&](int step) { return tiles_[cell + step].food == 0; })) {
        setAnts(tile, std::max(tile.ants - percentOf(tile.ants, land_.starvation_),
                               tile.type == kHive ? land_.brood_ : 0));
    }
}

}  // namespace tileproof::colony
