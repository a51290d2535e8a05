#include "app/files/formats.h"

#include <fmt/format.h>

#include <QFileInfo>

#include "app/files/c64_export.h"
#include "app/files/encoding.h"
#include "app/files/json_level.h"
#include "app/files/pack.h"
#include "app/files/picture.h"
#include "app/files/report.h"
#include "app/files/slc.h"
#include "app/files/slc_edit.h"
#include "app/files/tiled/levels.h"
#include "app/files/tiled/tileset.h"
#include "app/files/tiled/tmj.h"
#include "app/files/tiled/tmx.h"
#include "core/games/sokoban/collection.h"
#include "core/games/sokoban/collection_edit.h"
#include "core/text/level_text.h"
#include "core/text/stray_bytes.h"
#include "core/text/wording.h"

namespace tileproof::files {
namespace {

Contents readNative(const Input& input) {
    return {{{{1, 1}, readLevelText(decodeText(input.bytes, Strays::Raw))}}, {}};
}

Result<std::string> writeNative(std::span<const Level> levels, const WriteOptions& /*options*/) {
    if (levels.size() == 1) return withStrayBytes(writeLevelText(levels.front()));
    return failure(fmt::format("a .level file holds one level, not {}; pick one with --level", levels.size()));
}

Result<std::string> replaceNative(std::string_view text, std::size_t /*index*/, const Level& edited) {
    return withLineEndingsOf(text, writeLevelText(edited));
}

Contents contentsOf(tiled::Map map, const Input& input) {
    const TextPosition where = map.where;
    return {{{where, tiled::levelOf(std::move(map), input)}}, {}, true};
}

Contents readTmx(const Input& input) {
    return contentsOf(tiled::readTmx(input.bytes), input);
}

Contents readTmj(const Input& input) {
    return contentsOf(tiled::readTmj(parseJson(decodeText(input.bytes))), input);
}

template <auto write>
Result<std::string> writeMap(std::span<const Level> levels, const WriteOptions& /*options*/) {
    if (levels.size() == 1) return write(tiled::mapOf(levels.front()));
    return failure(fmt::format("a Tiled map holds one level, not {}; pick one with --level", levels.size()));
}

Companion tilesetPictureOf(const Level& level) {
    return {QString::fromStdString(tiled::tilesetFor(level).image), pngOf(tiled::tilesetPicture(level))};
}

Contents readJson(const Input& input) {
    const JsonNode root = parseJson(decodeText(input.bytes));
    if (root.find("sections") != nullptr) return {{}, readPack(root)};
    if (tiled::typeOf(root) == "map") return contentsOf(tiled::readTmj(root), input);
    if (tiled::typeOf(root) == "tileset") return {};
    return {readJsonLevels(root), {}};
}

Contents readCollection(const Input& input) {
    auto levels = sokoban::readCollection(decodeText(input.bytes, Strays::Raw));
    if (!levels) reject(levels.error().where, levels.error().message);
    return {std::move(*levels), {}};
}

Result<std::string> writeCollection(std::span<const Level> levels, const WriteOptions& /*options*/) {
    const auto text = sokoban::writeCollection(levels);
    return text ? withStrayBytes(*text) : text;
}

template <auto replace, Strays strays>
Result<QByteArray> replaceInText(const QByteArray& bytes, std::size_t index, const Level& edited) {
    return editText(bytes, strays, [&](std::string_view text) { return replace(text, index, edited); });
}

const std::vector<Format>& table() {
    static const std::vector<Format> kFormats{
        {"Tileproof level", {"level"}, readNative, writeNative, replaceInText<replaceNative, Strays::Raw>},
        {"JSON",
         {"json"},
         readJson,
         [](auto levels, const auto&) -> Result<std::string> { return writeJsonLevels(levels); },
         replaceInText<replaceJsonLevel, Strays::StoodIn>},
        {"Sokoban collection",
         {"xsb", "sok", "txt"},
         readCollection,
         writeCollection,
         replaceInText<sokoban::replaceInCollection, Strays::Raw>,
         &sokoban::theGame()},
        {"Sokoban XML collection",
         {"slc"},
         [](const Input& input) { return Contents{readSlc(input.bytes), {}}; },
         nullptr,
         replaceInSlc},
        {.name = "Tiled map",
         .extensions = {"tmx"},
         .read = readTmx,
         .write = writeMap<tiled::writeTmx>,
         .companion = tilesetPictureOf,
         .draws = true},
        {.name = "Tiled map as JSON",
         .extensions = {"tmj"},
         .read = readTmj,
         .write = writeMap<tiled::writeTmj>,
         .companion = tilesetPictureOf,
         .draws = true},
        {.name = "Picture", .extensions = {"png"}, .write = writePicture, .draws = true},
        {.name = "Report with verdicts", .extensions = {"html"}, .write = writeReport, .draws = true},
        {.name = "C64 game", .extensions = {"prg"}, .write = writeProgram, .losses = lossesInProgram},
        {.name = "C64 game on a disk image", .extensions = {"d64"}, .write = writeDisk, .losses = lossesInProgram},
        {.name = "C64 map data", .extensions = {"bin"}, .write = writeMapBytes, .losses = lossesInMapData},
        {.name = "C64 map data as assembler source",
         .extensions = {"inc"},
         .write = writeMapSource,
         .losses = lossesInMapData},
    };
    return kFormats;
}

}  // namespace

std::vector<const Format*> formatsFor(Access access) {
    std::vector<const Format*> formats;
    for (const Format& format : table()) {
        if (access == Access::Read ? format.read != nullptr : format.write != nullptr) formats.push_back(&format);
    }
    return formats;
}

const Format& nativeFormat() {
    return table().front();
}

Result<const Format*> formatOf(const QString& path, Access access) {
    QString name = path.toLower();
    if (access == Access::Read && name.endsWith(".gz")) name.chop(3);
    std::vector<std::string> known;
    for (const Format* const format : formatsFor(access)) {
        if (format->extensions.contains(QFileInfo(name).suffix())) return format;
        for (const QString& extension : format->extensions) known.push_back("." + extension.toStdString());
    }
    return failure(fmt::format("cannot {} this kind of file; expected a name that ends in {}",
                               access == Access::Read ? "read" : "write", alternatives(known)));
}

bool mayHoldLevels(const QString& path) {
    return formatOf(path, Access::Read).has_value();
}

}  // namespace tileproof::files
