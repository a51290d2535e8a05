#pragma once

// A map of the Tiled editor, as both its XML and its JSON hold it.

#include <QPointF>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/edit/patch.h"

namespace tileproof::files::tiled {

/// A tile's number among all of a map's tilesets, with its flips in the top bits. 0 is no tile.
using Gid = std::uint32_t;

/// Of the tilesets that are written.
inline constexpr int kTilePixels = 64;
inline constexpr int kTilesetColumns = 9;

struct Tileset {
    TextPosition where;
    Gid firstGid = 1;
    /// If set, the rest is in this file.
    std::string source;
    std::string name;
    std::vector<Property> properties;
    /// What each tile is, by its number.
    std::map<Gid, std::string> types;
    // Only written.
    std::string image;
    int rows = 0;

    void addType(Gid tile, std::string type);
};

struct PaintedTile {
    Point cell;
    Gid gid = 0;
    TextPosition where;
};

struct Layer {
    std::string name;
    std::vector<PaintedTile> tiles;
    /// Only written: by how many pixels it is shown up and to the right.
    int lift = 0;

    [[nodiscard]] Grid<Gid> grid(Size size) const;
};

/// The `add` functions reject what is past a limit.
struct Map {
    TextPosition where;
    Size size;
    Size tilePixels{kTilePixels, kTilePixels};
    bool isInfinite = false;
    std::vector<Property> properties;
    std::vector<Tileset> tilesets;
    /// The tile layers of all groups, the lowest first.
    std::vector<Layer> layers;
    std::int64_t cellsRead = 0;

    void addTileset(Tileset tileset);
    void addLayer(std::string name, TextPosition start);
};

void addProperty(std::vector<Property>& properties, Property property);
/// Rejects a type other than text, a number or a bool. A list is not plain either, so it may not hold another.
void requirePlainType(const Property& property, std::string_view type);
/// The value of a list property: its items, written as that key's text has them.
std::string joinItems(const Property& property, const std::vector<std::string>& items);
void requireOrthogonal(Snippet orientation);
/// Such a tile would be seen in Tiled and missing here.
[[noreturn]] void rejectTileObject(TextPosition where);

/// How a layer's tiles are written as text.
struct Encoding {
    std::string name;
    std::string compression;
};

/// Adds a rectangle of tiles, row by row, to a map's last layer: the whole layer, or a chunk of an infinite one.
class ChunkReader {
public:
    /// `offset` is the layer's, in pixels. The tiles go to the cells that they are seen on.
    ChunkReader(Map& map, Area area, QPointF offset, TextPosition where);

    /// Rejects a number that is no Gid.
    void add(double gid, TextPosition where);
    void addText(Snippet text, const Encoding& encoding);
    /// Rejects too few tiles.
    void finish() const;

private:
    void addCsv(Snippet text);
    void addBase64(Snippet text, const std::string& compression);
    [[noreturn]] void rejectCount(TextPosition where, std::string_view found) const;

    Layer& layer_;
    Area area_;
    TextPosition where_;
    int count_ = 0;
};

}  // namespace tileproof::files::tiled
