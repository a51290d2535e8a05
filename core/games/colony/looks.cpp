#include "core/games/colony/looks.h"

#include <algorithm>
#include <cmath>

#include "core/games/colony/parts.h"

namespace tileproof::colony {
namespace {

/// So that neighbours do not look stamped out.
int scatter(Point point) {
    return ((point.x * 137) + (point.y * 71)) % 360;
}

void addOwner(Scene& scene, Point point, const Tile& tile) {
    using Row = std::array<const char*, 6>;
    static constexpr std::array<Row, kWild> kLooks{
        {{"player-land", "player-hive", "player-ants-1", "player-ants-2", "player-ants-3", "player-ants-4"},
         {"enemy-land", "enemy-hive", "enemy-ants-1", "enemy-ants-2", "enemy-ants-3", "enemy-ants-4"},
         {"wild-land", "fallen-hive", "beetles-1", "beetles-1", "beetles-2", "beetles-2"}}};
    const Row& looks = kLooks[std::min(tile.owner, kWild) - 1];
    const auto crowd =
        std::ranges::count_if(std::array{20, 50, 120}, [&](int least) { return tile.ants >= least; });
    scene.decals.push_back({{looks[0]}, point});
    scene.decals.push_back({{looks[2 + crowd], scatter(point)}, point, 1, tile.ants});
    if (tile.type == kHive) scene.decals.push_back({{looks[1]}, point});
}

}  // namespace

Terrain ColonyLooks::terrain(const Level& level) const {
    constexpr std::array kLooks{"soil", "lawn", "dune", "litter"};
    Terrain terrain(level.size());
    for (const Point point : level.size().cells()) {
        const char* const graphic =
            kLooks[level.game().spec().layers[kGraphics].marks.find(level.mark(kGraphics, point))];
        terrain[point] = {{},
                          {level.mark(kTiles, point) == kRock ? "boulders" : graphic, scatter(point) / 90 * 90}};
    }
    return terrain;
}

Scene sceneOf(const Level& level, const Tiles& tiles) {
    Scene scene;
    for (const Point point : level.size().cells()) {
        const Tile& tile = tiles[cellOf(point)];
        if ((flagsAt(level, point) & kBarren) != 0) scene.decals.push_back({{"barren"}, point});
        if ((flagsAt(level, point) & kFortified) != 0) scene.decals.push_back({{"fortified"}, point});
        if (tile.owner != kNobody) {
            addOwner(scene, point, tile);
        } else if (tile.type == kHive) {
            scene.decals.push_back({{"fallen-hive"}, point});
        }
        const float plenty = 0.3F + (0.7F * std::sqrt(static_cast<float>(tile.food) / kMaxAmount));
        if (tile.type == kFoodTile) {
            scene.decals.push_back({{"bush", scatter(point)}, point, 1, tile.food});
            if (tile.food > 0) scene.decals.push_back({{"berries", scatter(point)}, point, plenty});
        } else if (tile.food > 0) {
            scene.decals.push_back({{"crumbs"}, point, plenty, tile.food});
        }
    }
    return scene;
}

Scene ColonyLooks::scene(const Level& level) const {
    return sceneOf(level, tilesOf(level));
}

}  // namespace tileproof::colony
