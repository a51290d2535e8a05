#include <fmt/format.h>

#include "app/files/formats/tiled/keys.h"
#include "app/files/formats/tiled/levels.h"
#include "app/files/formats/tiled/tileset.h"

namespace tileproof::files::tiled {
namespace {

Layer marksOf(const Level& level, int index, const std::map<Gid, Brush>& tiles) {
    std::map<char, Gid> gids;
    for (const auto& [tile, brush] : tiles) {
        if (!brush.actor && brush.layer == index) gids[brush.mark] = tile + 1;
    }
    Layer layer{std::string(level.game().spec().layers[index].name)};
    for (const Point cell : level.size().cells()) layer.tiles.push_back({cell, gids[level.mark(index, cell)]});
    return layer;
}

/// One for each storey of the stacks.
std::vector<Layer> actorsOf(const Level& level, const std::map<Gid, Brush>& tiles) {
    std::map<ActorType, Gid> gids;
    for (const auto& [tile, brush] : tiles) {
        if (brush.actor) gids[*brush.actor] = tile + 1;
    }
    std::vector<Layer> layers(gids.empty() ? 0 : 1, {"actors"});
    Grid<int> depths(level.size());
    for (const Actor& actor : level.actors()) {
        const int depth = depths[actor.cell]++;
        // Each shows from behind the next, and is still less than half a cell from its own.
        if (depth == std::ssize(layers))
            layers.push_back({fmt::format("actors {}", depth + 1), {}, std::min(6 + (8 * depth), 30)});
        layers[depth].tiles.push_back({actor.cell, gids[actor.type]});
    }
    return layers;
}

}  // namespace

Map mapOf(const Level& level) {
    const GameSpec& spec = level.game().spec();
    const std::map<Gid, Brush> tiles = tilesOf(level.game());
    Map map{.size = level.size(), .properties = propertiesOf(level), .tilesets = {tilesetFor(level)}};
    // Those whose tiles hide the most lie lowest: the ground, then looks, then the other marks, then numbers.
    map.layers.push_back(marksOf(level, 0, tiles));
    for (int index = static_cast<int>(spec.layers.size()) - 1; index > 0; --index) {
        if (!spec.layers[index].holdsAmounts()) map.layers.push_back(marksOf(level, index, tiles));
    }
    for (int index = 1; index < std::ssize(spec.layers); ++index) {
        if (spec.layers[index].holdsAmounts()) map.layers.push_back(marksOf(level, index, tiles));
    }
    const std::vector<Layer> actors = actorsOf(level, tiles);
    map.layers.insert(spec.isTabletop ? map.layers.begin() + 1 : map.layers.end(), actors.begin(), actors.end());
    return map;
}

}  // namespace tileproof::files::tiled
