#include "app/files/formats/tiled/tileset.h"

#include <fmt/format.h>

#include <QCryptographicHash>
#include <QPainter>

#include "app/drawing/swatches.h"
#include "app/files/formats/byte_escapes.h"

namespace tileproof::files::tiled {
namespace {

std::vector<Brush> marksOf(const GameSpec& spec, int index) {
    const LayerSpec& layer = spec.layers[index];
    std::vector<Brush> brushes;
    const auto add = [&](const auto& name, char mark) {
        brushes.push_back({.id = fmt::format("{} {}", layer.name, name), .layer = index, .mark = mark});
    };
    // The first layer's blank is the ground. Any other's is left unpainted.
    for (const char mark : layer.marks.substr(index == 0 || layer.holdsAmounts() ? 0 : 1)) add(mark, mark);
    for (int amount = 1; layer.holdsAmounts() && amount <= kMaxAmount; ++amount)
        add(amount, static_cast<char>(amount));
    return brushes;
}

}  // namespace

std::map<Gid, Brush> tilesOf(const Game& game) {
    const GameSpec& spec = game.spec();
    std::map<Gid, Brush> tiles;
    Gid next = 0;
    const auto addRows = [&](const std::vector<Brush>& brushes) {
        for (const Brush& brush : brushes) tiles[next++] = brush;
        while (next % kTilesetColumns != 0) ++next;
    };
    // Amounts take many rows, so they come last.
    for (const bool amounts : {false, true}) {
        for (int layer = 0; layer < std::ssize(spec.layers); ++layer) {
            if (spec.layers[layer].holdsAmounts() == amounts) addRows(marksOf(spec, layer));
        }
    }
    for (int type = 0; type < std::ssize(spec.actors); ++type)
        tiles[next++] = {.id = spec.actors[type].name, .actor = static_cast<ActorType>(type)};
    return tiles;
}

Tileset tilesetFor(const Level& level) {
    const GameSpec& spec = level.game().spec();
    Tileset tileset{.name = fmt::format("tileproof-{}", spec.id),
                    .properties = {{std::string(kTilesetMark), std::string(spec.id)}}};
    std::string shown;
    for (const auto& [tile, brush] : tilesOf(level.game())) {
        tileset.addType(tile, brush.id);
        tileset.rows = static_cast<int>(tile / kTilesetColumns) + 1;
        shown += fmt::format("{} {}\n", tile, brush.id);
    }
    if (spec.records() != nullptr) {
        for (const ListingRow& row : level.listing()) shown += escapeBytes(row.text) + "\n";
    }
    const QByteArray hash = QCryptographicHash::hash(shown, QCryptographicHash::Sha256).toHex();
    tileset.image = fmt::format("{}-{}.png", tileset.name, hash.first(8).toStdString());
    return tileset;
}

QImage tilesetPicture(const Level& level) {
    QImage picture(QSize(kTilesetColumns, tilesetFor(level).rows) * kTilePixels,
                   QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    PlanPainter plans;
    for (const auto& [tile, brush] : tilesOf(level.game())) {
        const QPoint place(static_cast<int>(tile % kTilesetColumns), static_cast<int>(tile / kTilesetColumns));
        painter.drawImage(place * kTilePixels, swatchOf(level, brush, kTilePixels, plans));
    }
    return picture;
}

}  // namespace tileproof::files::tiled
