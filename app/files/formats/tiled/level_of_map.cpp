#include <fmt/format.h>

#include <QRect>

#include "app/files/disk/encoding.h"
#include "app/files/formats/tiled/keys.h"
#include "app/files/formats/tiled/levels.h"
#include "app/files/formats/tiled/tileset.h"
#include "app/files/formats/tiled/tmj.h"
#include "app/files/formats/tiled/tmx.h"
#include "core/game/grid_text.h"
#include "core/game/properties.h"
#include "core/text/wording.h"

namespace tileproof::files::tiled {
namespace {

constexpr Gid kFlippedLeftToRight = 0x8000'0000;
constexpr Gid kFlippedTopToBottom = 0x4000'0000;
constexpr Gid kFlippedDiagonally = 0x2000'0000;
/// A fourth flag turns hexagons, and means nothing here.
constexpr Gid kNumberBits = 0x0FFF'FFFF;

Snippet snippetOf(const Property& property) {
    return Snippet{property.value, property.origin}.trimmed();
}

/// What a map's tiles mean. A tileset is not looked at until it is used, so one that is merely attached does no
/// harm.
class Legend {
public:
    Legend(std::vector<Tileset> tilesets, const Input& input) : tilesets_(std::move(tilesets)), input_(input) {
        std::ranges::sort(tilesets_, {}, &Tileset::firstGid);
    }

    /// That of the `game` property or, in a map that was begun in Tiled, of its first tile.
    const Game& chooseGame(const Map& map) {
        if (tilesets_.empty())
            reject(map.where, "expected a tileset that Tileproof made; export a level to get one");
        if (const Property* const named = findProperty(map.properties, "game")) {
            game_ = input_.games.require(snippetOf(*named)).shared_from_this();
        } else {
            const auto painted =
                std::ranges::find_if(map.layers, [](const Layer& layer) { return !layer.tiles.empty(); });
            Tileset& first = painted == map.layers.end() ? tilesets_.front() : tilesetOf(painted->tiles.front());
            game_ = gameOf(first).shared_from_this();
        }
        for (const auto& [tile, brush] : tilesOf(*game_)) brushes_[brush.id] = brush;
        return *game_;
    }

    const Brush& brushOf(const PaintedTile& tile) {
        const Brush*& brush = meanings_[tile.gid];
        if (brush == nullptr) brush = &flipped(unflippedBrushOf(tile), tile.gid);
        return *brush;
    }

private:
    Tileset& tilesetOf(const PaintedTile& tile) {
        const auto after = std::ranges::upper_bound(tilesets_, tile.gid & kNumberBits, {}, &Tileset::firstGid);
        if (after == tilesets_.begin())
            reject(tile.where, fmt::format("no tileset has tile {}", tile.gid & kNumberBits));
        return *std::prev(after);
    }

    void load(Tileset& tileset) const {
        const QString path = QString::fromStdString(tileset.source).replace('\\', '/');
        const auto bytes = input_.readBeside(path);
        auto loaded = !bytes ? std::unexpected(bytes.error()) : attempt([&] {
            const std::string text = decodeText(*bytes);
            return trim(text).starts_with('{') ? readTsj(JsonDocument(text).root()) : readTsx(*bytes);
        });
        if (!loaded) {
            const auto& [where, cause] = loaded.error();
            reject(tileset.where, fmt::format("the tileset {}{}: {}", quote(tileset.source),
                                              where.line == 0 ? "" : fmt::format(", line {}", where.line), cause));
        }
        tileset = {tileset.where,
                   tileset.firstGid,
                   {},
                   loaded->name.empty() ? tileset.source : loaded->name,
                   std::move(loaded->properties),
                   std::move(loaded->types)};
    }

    const Game& gameOf(Tileset& tileset) const {
        if (!tileset.source.empty()) load(tileset);
        const Property* const mark = findProperty(tileset.properties, kTilesetMark);
        if (mark == nullptr) {
            reject(tileset.where,
                   fmt::format("the tileset {} is not Tileproof's; paint with the one that an export makes",
                               quote(tileset.name)));
        }
        return input_.games.require({mark->value, tileset.where});
    }

    const Brush& unflippedBrushOf(const PaintedTile& tile) {
        Tileset& tileset = tilesetOf(tile);
        if (const Game& game = gameOf(tileset); game != *game_) {
            reject(tileset.where, fmt::format("the tileset {} is for {}, and this map is for {}",
                                              quote(tileset.name), game.spec().name, game_->spec().name));
        }
        const Gid number = (tile.gid & kNumberBits) - tileset.firstGid;
        const std::string& type = tileset.types[number];
        const auto found = brushes_.find(type);
        if (found != brushes_.end()) return found->second;
        reject(tile.where,
               fmt::format("tile {} of the tileset {} {}", number, quote(tileset.name),
                           type.empty() ? "stands for nothing; erase it" : "has the unknown type " + quote(type)));
    }

    /// In Tiled's order: the diagonal, which swaps x and y, comes first.
    [[nodiscard]] const Brush& flipped(const Brush& unflipped, Gid gid) const {
        const Brush* brush = &unflipped;
        for (const auto& [flag, turning] : {std::pair{kFlippedDiagonally, Turning::Clockwise},
                                            {kFlippedDiagonally, Turning::LeftToRight},
                                            {kFlippedLeftToRight, Turning::LeftToRight},
                                            {kFlippedTopToBottom, Turning::TopToBottom}}) {
            if ((gid & flag) != 0) brush = &turned(game_->spec(), *brush, turning);
        }
        return *brush;
    }

    std::vector<Tileset> tilesets_;
    const Input& input_;
    std::shared_ptr<const Game> game_;
    std::map<std::string, Brush> brushes_;
    std::map<Gid, const Brush*> meanings_;
};

/// An infinite map reaches as far as it is painted.
Area areaOf(const Map& map) {
    if (!map.isInfinite) return {{}, map.size};
    QRect painted;
    for (const Layer& layer : map.layers) {
        for (const PaintedTile& tile : layer.tiles) painted |= QRect(tile.cell.x, tile.cell.y, 1, 1);
    }
    if (painted.isEmpty()) reject(map.where, "expected some tiles on this infinite map");
    return {{painted.x(), painted.y()}, {painted.width(), painted.height()}};
}

struct Stroke {
    const Layer* layer;
    const PaintedTile* tile;
    const Brush* brush = nullptr;
};

/// A fault is placed as Tiled shows it, since its tiles may be zipped.
template <class Step>
void blaming(const Stroke& stroke, const Step& step) {
    const auto done = attempt(step);
    if (done) return;
    reject(done.error().where, fmt::format("at {} in the layer {}: {}", toText(stroke.tile->cell),
                                           quote(stroke.layer->name), done.error().message));
}

void paint(const Brush& brush, Point cell, TextPosition where, Level& level) {
    if (brush.actor) {
        readActor({*brush.actor, cell}, where, level);
        return;
    }
    if (const auto objection = level.game().editing().objectToMark(level, brush.layer, cell))
        reject(where, *objection);
    level.setMark(brush.layer, cell, brush.mark);
}

}  // namespace

Level levelOf(Map map, const Input& input) {
    if (const Property* const format = findProperty(map.properties, "format"))
        requireKnownFormat(snippetOf(*format));
    Legend legend(std::move(map.tilesets), input);
    const Game& game = legend.chooseGame(map);
    const Area area = areaOf(map);
    requireAllowedSize(game, area.size, map.where);
    Level level(game, area.size);
    readProperties(map.properties, level);

    std::vector<Stroke> strokes;
    for (const Layer& layer : map.layers) {
        for (const PaintedTile& tile : layer.tiles) {
            Stroke& stroke = strokes.emplace_back(&layer, &tile);
            blaming(stroke, [&] {
                if (!area.contains(tile.cell)) reject(tile.where, "this tile is off the map");
                stroke.brush = &legend.brushOf(tile);
            });
        }
    }
    // A tile means the same on any of Tiled's layers. Their order only decides what covers, or stands on, what.
    std::ranges::sort(strokes, {}, [](const Stroke& stroke) {
        return std::tuple(stroke.brush->actor.has_value(), stroke.brush->layer, stroke.tile->cell, stroke.layer,
                          stroke.tile);
    });
    for (const Stroke& stroke : strokes) {
        const Point cell{stroke.tile->cell.x - area.corner.x, stroke.tile->cell.y - area.corner.y};
        blaming(stroke, [&] { paint(*stroke.brush, cell, stroke.tile->where, level); });
    }
    return level;
}

}  // namespace tileproof::files::tiled
