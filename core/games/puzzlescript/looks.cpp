#include "core/games/puzzlescript/parts.h"

namespace tileproof::puzzlescript {

Terrain PuzzleLooks::terrain(const Level& level) const {
    return Terrain(level.size(), TerrainTile{.look = {kBackdrop}});
}

Scene PuzzleLooks::scene(const Level& level) const {
    return art_.sceneOf(level);
}

}  // namespace tileproof::puzzlescript
