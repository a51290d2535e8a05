// How far a Colony position is from a win: for certain, and by guess.

#include <cmath>

#include "core/games/colony/rules.h"

namespace tileproof::colony {

int ColonyRules::lowerBound(const State& state) const {
    int nearest = kUnreachable;
    for (const Cell cell : land_.cells())
        nearest = std::min<int>(nearest, state.tiles[cell].owner == kPlayer ? toEnemyHive_[cell] : kUnreachable);
    return nearest;
}

int ColonyRules::guess(const State& state) const {
    // A step toward the hive is worth a fair loss of ants, and more so the more there are. The weights are by
    // trial.
    constexpr double kStep = 5;
    constexpr double kArmy = 2;
    double front = kUnreachable;
    for (const Cell cell : land_.cells()) {
        if (const Tile& tile = state.tiles[cell]; tile.owner == kPlayer)
            front = std::min(front, (kStep * toEnemyHive_[cell]) - std::sqrt(tile.ants));
    }
    const double lead =
        std::sqrt(populationOf(state.tiles, kPlayer)) - std::sqrt(populationOf(state.tiles, kEnemy));
    return static_cast<int>(std::lround(front - (kArmy * lead)));
}

}  // namespace tileproof::colony
