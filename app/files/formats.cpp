#include "app/files/formats.h"

#include <fmt/format.h>

#include <QFileInfo>

#include "app/files/c64_export.h"
#include "app/files/disk.h"
#include "app/files/json_level.h"
#include "app/files/pack.h"
#include "app/files/slc.h"
#include "core/games/sokoban/collection.h"
#include "core/text/level_text.h"
#include "core/text/stray_bytes.h"

namespace tileproof::files {
namespace {

Contents readNative(const QByteArray& bytes) {
    return {{{{1, 1}, readLevelText(decodeText(bytes))}}, {}};
}

Result<std::string> writeNative(std::span<const Level> levels, const WriteOptions& /*options*/) {
    if (levels.size() == 1) return withStrayBytes(writeLevelText(levels.front()));
    return failure(fmt::format("a .level file holds one level, not {}; pick one with --level", levels.size()));
}

Contents readJson(const QByteArray& bytes) {
    const JsonNode root = parseJson(decodeText(bytes));
    if (root.find("sections") != nullptr) return {{}, readPack(root)};
    return {readJsonLevels(root), {}};
}

Contents readCollection(const QByteArray& bytes) {
    auto levels = sokoban::readCollection(decodeText(bytes));
    if (!levels) reject(levels.error().where, levels.error().message);
    return {std::move(*levels), {}};
}

Result<std::string> writeCollection(std::span<const Level> levels, const WriteOptions& /*options*/) {
    const auto text = sokoban::writeCollection(levels);
    return text ? withStrayBytes(*text) : text;
}

const std::vector<Format>& table() {
    static const std::vector<Format> kFormats{
        {"Tileproof level", {"level"}, readNative, writeNative},
        {"JSON",
         {"json"},
         readJson,
         [](auto levels, const auto&) -> Result<std::string> { return writeJsonLevels(levels); }},
        {"Sokoban collection", {"xsb", "sok", "txt"}, readCollection, writeCollection, &sokoban::theGame()},
        {"Sokoban XML collection",
         {"slc"},
         [](const QByteArray& bytes) { return Contents{readSlc(bytes), {}}; },
         nullptr},
        {"C64 game", {"prg"}, nullptr, writeProgram},
        {"C64 game on a disk image", {"d64"}, nullptr, writeDisk},
        {"C64 map data", {"bin"}, nullptr, writeMapBytes},
        {"C64 map data as assembler source", {"inc"}, nullptr, writeMapSource},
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

}  // namespace tileproof::files
