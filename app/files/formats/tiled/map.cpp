#include "app/files/formats/tiled/map.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zlib.h>

#include <QByteArray>
#include <QtEndian>
#include <charconv>
#include <cmath>
#include <limits>

#include "core/game/properties.h"
#include "core/text/wording.h"

namespace tileproof::files::tiled {
namespace {

constexpr std::int64_t kMaxCells = 2'000'000;
constexpr std::size_t kMaxLayers = 1000;
constexpr std::size_t kMaxTilesets = 32;
constexpr double kFarthestCell = 1'000'000;

/// Gives at most `most` bytes, however many the data would expand to.
QByteArray inflated(QByteArray packed, qsizetype most, TextPosition where) {
    constexpr int kZlibOrGzip = 32;
    QByteArray bytes(most, Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(most);
    const bool isWhole =
        inflateInit2(&stream, MAX_WBITS + kZlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (!isWhole && stream.avail_out > 0) reject(where, "cannot unzip these tiles: they are damaged or cut short");
    return bytes.first(most - stream.avail_out);
}

}  // namespace

void Tileset::addType(Gid tile, std::string type) {
    // No game has nearly so many, and a foreign tileset need not be held.
    constexpr Gid kMaxTiles = 10'000;
    if (tile < kMaxTiles) types[tile] = std::move(type);
}

Grid<Gid> Layer::grid(Size size) const {
    Grid<Gid> gids(size);
    for (const PaintedTile& tile : tiles) gids[tile.cell] = tile.gid;
    return gids;
}

void Map::addTileset(Tileset tileset) {
    if (tilesets.size() == kMaxTilesets)
        reject(tileset.where, fmt::format("a map may have at most {}", counted(kMaxTilesets, "tileset")));
    tilesets.push_back(std::move(tileset));
}

void Map::addLayer(std::string name, TextPosition start) {
    if (layers.size() == kMaxLayers)
        reject(start, fmt::format("a map may have at most {}", counted(kMaxLayers, "layer")));
    layers.push_back({std::move(name), {}});
}

void addProperty(std::vector<Property>& properties, Property property) {
    // Some properties are not keys, and the keys have their own check.
    if (properties.size() == 2 * kMaxProperties)
        reject(property.origin, fmt::format("a level may have at most {} keys", kMaxProperties));
    properties.push_back(std::move(property));
}

void requirePlainType(const Property& property, std::string_view type) {
    for (const std::string_view plain : {"", "string", "int", "float", "bool", "color", "file", "object"}) {
        if (type == plain) return;
    }
    const std::string kind = type == "class"  ? "is a class"
                             : type == "list" ? "is a list of lists"
                                              : "has the unknown type " + quote(type);
    reject(property.origin, fmt::format("the property {} {}; expected text, a number, a bool or a list of those",
                                        quote(property.key), kind));
}

std::string joinItems(const Property& property, const std::vector<std::string>& items) {
    const std::string name = lowered(trim(property.key));
    const bool isWords = name == key::kSolution || name == key::kDecoys || name == key::kLocked;
    return fmt::to_string(fmt::join(items, name.starts_with('[') ? "\n" : isWords ? " " : ", "));
}

void requireOrthogonal(Snippet orientation) {
    if (orientation.text != "orthogonal")
        reject(orientation.where, fmt::format("expected an orthogonal map, not {}", quote(orientation.text)));
}

void rejectTileObject(TextPosition where) {
    reject(where, "this tile is placed as an object; paint it on a tile layer instead");
}

ChunkReader::ChunkReader(Map& map, Area area, QPointF offset, TextPosition where)
    : layer_(map.layers.back()), area_(area), where_(where) {
    const auto [width, height] = area.size;
    if (width < 1 || height < 1)
        reject(where, fmt::format("expected a size of 1x1 or more, not {}x{}", width, height));
    map.cellsRead += std::int64_t{width} * height;
    if (map.cellsRead > kMaxCells)
        reject(where, fmt::format("a map's layers may have at most {} in all", counted(kMaxCells, "cell")));
    const auto shifted = [where](int cell, double pixels, int pixelsPerCell) {
        const double place = cell + std::round(pixels / std::max(1, pixelsPerCell));
        if (std::abs(place) <= kFarthestCell) return static_cast<int>(place);
        reject(where, fmt::format("tiles may be at most {} cells from 0,0", kFarthestCell));
    };
    area_.corner = {shifted(area.corner.x, offset.x(), map.tilePixels.width),
                    shifted(area.corner.y, offset.y(), map.tilePixels.height)};
}

void ChunkReader::add(double gid, TextPosition where) {
    if (gid != std::floor(gid) || gid < 0 || gid > std::numeric_limits<Gid>::max())
        reject(where, fmt::format("expected a tile's number, not {}", gid));
    if (count_ == area_.size.area()) rejectCount(where, "more");
    const Point cell = area_.size.pointAt(count_++);
    if (gid != 0)
        layer_.tiles.push_back({{area_.corner.x + cell.x, area_.corner.y + cell.y}, static_cast<Gid>(gid), where});
}

void ChunkReader::addText(Snippet text, const Encoding& encoding) {
    if (encoding.name == "csv") {
        addCsv(text);
    } else if (encoding.name == "base64") {
        addBase64(text, encoding.compression);
    } else {
        reject(where_, fmt::format("unknown encoding {}; expected csv or base64", quote(encoding.name)));
    }
}

void ChunkReader::finish() const {
    if (count_ < area_.size.area()) rejectCount(where_, std::to_string(count_));
}

void ChunkReader::addCsv(Snippet text) {
    constexpr std::string_view kSeparators = ", \t\r\n";
    TextPosition where = text.where;
    for (std::string_view rest = text.text; !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find_first_of(kSeparators));
        if (!word.empty()) {
            Gid gid = 0;
            const char* const end = std::to_address(word.end());
            if (const auto read = std::from_chars(std::to_address(word.begin()), end, gid);
                read.ec != std::errc() || read.ptr != end)
                reject(where, fmt::format("expected a tile's number, not {}", quote(word)));
            add(gid, where);
        }
        const int length = std::max(1, static_cast<int>(word.size()));
        where = rest.front() == '\n' ? TextPosition{where.line + 1, 1}
                                     : TextPosition{where.line, where.column + length};
        rest.remove_prefix(length);
    }
}

void ChunkReader::addBase64(Snippet text, const std::string& compression) {
    constexpr qsizetype kGidBytes = sizeof(Gid);
    const bool isZipped = compression == "zlib" || compression == "gzip";
    if (!isZipped && !compression.empty()) {
        reject(where_,
               fmt::format("the compression {} is not read; in Tiled's Map Properties, set Tile Layer Format "
                           "to CSV, zlib or gzip",
                           quote(compression)));
    }
    const auto decoded =
        QByteArray::fromBase64Encoding(QByteArrayView(text.text).toByteArray().simplified().replace(' ', ""),
                                       QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded) reject(where_, "these tiles are not in base64");
    // One tile too many is enough to refuse it by.
    const QByteArray bytes = isZipped ? inflated(*decoded, (area_.size.area() + 1) * kGidBytes, where_) : *decoded;
    if (bytes.size() % kGidBytes != 0) reject(where_, "expected four bytes for each tile");
    for (qsizetype at = 0; at < bytes.size(); at += kGidBytes)
        add(qFromLittleEndian<Gid>(bytes.data() + at), where_);
}

void ChunkReader::rejectCount(TextPosition where, std::string_view found) const {
    reject(where, fmt::format("expected {}x{} tiles in the layer {}, and found {}", area_.size.width,
                              area_.size.height, quote(layer_.name), found));
}

}  // namespace tileproof::files::tiled
