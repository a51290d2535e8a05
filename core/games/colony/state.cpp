#include "core/games/colony/state.h"

namespace tileproof::colony {

Tiles tilesOf(const Level& level) {
    Tiles tiles;
    for (const Point point : level.size().cells()) {
        tiles[cellOf(point)] = {level.mark(kTiles, point), level.amount(kOwners, point), level.amount(kAnts, point),
                                level.amount(kFood, point)};
    }
    return tiles;
}

int populationOf(const Tiles& tiles, int owner) {
    int ants = 0;
    for (const Tile& tile : tiles) ants += tile.owner == owner ? tile.ants : 0;
    return ants;
}

}  // namespace tileproof::colony
