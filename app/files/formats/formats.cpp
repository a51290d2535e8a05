#include "app/files/formats/formats.h"

#include <fmt/format.h>

#include <QFileInfo>

#include "app/files/disk/encoding.h"
#include "app/files/exports/c64_export.h"
#include "app/files/exports/picture.h"
#include "app/files/exports/report.h"
#include "app/files/formats/json/json_level.h"
#include "app/files/formats/json/pack.h"
#include "app/files/formats/slc/slc.h"
#include "app/files/formats/slc/slc_edit.h"
#include "app/files/formats/tiled/levels.h"
#include "app/files/formats/tiled/tileset.h"
#include "app/files/formats/tiled/tmj.h"
#include "app/files/formats/tiled/tmx.h"
#include "app/files/formats/xml.h"
#include "core/game/level_text.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/source/parser.h"
#include "core/games/puzzlescript/write/writing.h"
#include "core/games/sokoban/catalogue.h"
#include "core/games/sokoban/collection.h"
#include "core/games/sokoban/collection_edit.h"
#include "core/games/sokoban/collection_order.h"
#include "core/text/wording.h"

namespace tileproof::files {
namespace {

Contents readNative(const Input& input) {
    return {{{{1, 1}, readLevelText(decodeText(input.bytes), input.games)}}, {}};
}

Result<std::string> writeNative(std::span<const Level> levels, const WriteOptions& /*options*/) {
    if (levels.size() == 1) return writeLevelText(levels.front());
    return failure(fmt::format("a .level file holds one level, not {}; pick one with --level", levels.size()));
}

Result<std::string> replaceNative(std::string_view text, std::size_t /*index*/, const Level& edited) {
    return withLineEndingsOf(text, writeLevelText(edited));
}

Contents contentsOf(tiled::Map map, const Input& input) {
    const TextPosition where = map.where;
    return {{{where, tiled::levelOf(std::move(map), input)}}, {}};
}

Contents readTmx(const Input& input) {
    return contentsOf(tiled::readTmx(input.bytes), input);
}

Contents readTmj(const Input& input) {
    return contentsOf(tiled::readTmj(JsonDocument(decodeText(input.bytes)).root()), input);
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
    const JsonDocument document(decodeText(input.bytes));
    const JsonView root = document.root();
    if (root.find("sections")) return {{}, readPack(root)};
    if (tiled::typeOf(root) == "tileset") return {};
    return {readJsonLevels(root, input.games), {}};
}

Contents readCollection(const Input& input) {
    auto levels = sokoban::readCollection(input.games.require({sokoban::kId}), decodeText(input.bytes));
    if (!levels) reject(levels.error().where, levels.error().message);
    return {std::move(*levels), {}};
}

Result<std::string> writeCollection(std::span<const Level> levels, const WriteOptions& /*options*/) {
    return sokoban::writeCollection(levels);
}

Contents readSource(const Input& input) {
    puzzlescript::Reading reading = puzzlescript::readSource(decodeText(input.bytes));
    Contents contents;
    for (const puzzlescript::Message& message : reading.messages) {
        const bool isError = message.isError && !reading.levels;
        contents.remarks.push_back({message.where, (isError ? "error: " : "warning: ") + message.message});
    }
    if (reading.levels) {
        contents.levels = std::move(*reading.levels);
        if (const Result<Level>& first = contents.levels.front().level)
            contents.title = QString::fromStdString(puzzlescript::settingOf(first->game(), "title"));
    } else {
        contents.levels.push_back({reading.levels.error().where, std::unexpected(reading.levels.error())});
    }
    return contents;
}

template <auto replace, auto edit = editText>
Result<QByteArray> replaceInText(const QByteArray& bytes, std::size_t index, const Level& edited) {
    return edit(bytes, [&](std::string_view text) { return replace(text, index, edited); });
}

template <auto rearrange, auto edit = editText>
Result<QByteArray> rearrangeText(const QByteArray& bytes, LevelOrder order) {
    return edit(bytes, [&](std::string_view text) { return attempt([&] { return rearrange(text, order); }); });
}

/// Keys, with `game` among them, and then a section.
bool isNative(std::string_view text) {
    bool hasGame = false;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size() - 1) + 1;
        const std::string_view line = trim(text.substr(0, end));
        text.remove_prefix(end);
        if (line.empty() || line.starts_with(';')) continue;
        if (line.starts_with('[')) return hasGame && line.find_first_of("0123456789") == std::string_view::npos;
        if (!line.contains(':')) return false;
        hasGame = hasGame || lowered(trim(line.substr(0, line.find(':')))) == "game";
    }
    return false;
}

bool isJsonWhere(std::string_view text, bool (*holds)(const JsonView& root)) {
    if (!trim(text).starts_with('{') && !trim(text).starts_with('[')) return false;
    return attempt([&] { return holds(JsonDocument(text).root()); }).value_or(false);
}

bool isLevelsOrPack(std::string_view text) {
    return isJsonWhere(text, [](const JsonView& root) { return root.find("sections") || isJsonLevels(root); });
}

bool isTmj(std::string_view text) {
    // The search spares a large file of levels from being parsed twice.
    return text.contains("\"orientation\"") &&
           isJsonWhere(text, [](const JsonView& root) { return tiled::typeOf(root) == "map"; });
}

QString suffixOf(const QString& path, Access access) {
    QString name = path.toLower();
    if (access == Access::Read && name.endsWith(".gz")) name.chop(3);
    return QFileInfo(name).suffix();
}

bool hasXmlExtension(const QString& path) {
    return path.endsWith(".xml", Qt::CaseInsensitive) || path.endsWith(".xml.gz", Qt::CaseInsensitive);
}

const std::vector<Format>& table() {
    static const std::vector<Format> kFormats{
        {.name = "Tileproof level",
         .extensions = {"level"},
         .recognises = isNative,
         .read = readNative,
         .write = writeNative,
         .replace = replaceInText<replaceNative>},
        {.name = "JSON",
         .extensions = {"json"},
         .recognises = isLevelsOrPack,
         .read = readJson,
         .write = [](auto levels, const auto&) -> Result<std::string> { return writeJsonLevels(levels); },
         .replace = replaceInText<replaceJsonLevel, editEscapedText>,
         .rearrange = rearrangeText<rearrangeJsonLevels, editEscapedText>},
        {.name = "Sokoban collection",
         .extensions = {"xsb", "sok", "txt"},
         .read = readCollection,
         .write = writeCollection,
         .replace = replaceInText<sokoban::replaceInCollection>,
         .rearrange = rearrangeText<sokoban::rearrangeCollection>,
         .onlyGame = std::string(sokoban::kId)},
        {.name = "PuzzleScript game",
         .extensions = {"ps", "pzl", "puzzlescript", "txt"},
         .recognises = puzzlescript::looksLikeSource,
         .read = readSource,
         .write = [](auto levels, const auto&) { return puzzlescript::writeSource(levels); },
         .onlyGame = std::string(puzzlescript::kId)},
        {.name = "Sokoban XML collection",
         .extensions = {"slc"},
         .recognises = [](std::string_view text) { return hasRootElement(text, u"SokobanLevels"); },
         .read =
             [](const Input& input) {
                 return Contents{readSlc(input.games.require({sokoban::kId}), input.bytes), {}};
             },
         .replace = replaceInSlc,
         .rearrange = rearrangeSlc},
        {.name = "Tiled map",
         .extensions = {"tmx"},
         .recognises = [](std::string_view text) { return hasRootElement(text, u"map"); },
         .read = readTmx,
         .write = writeMap<tiled::writeTmx>,
         .companion = tilesetPictureOf,
         .draws = true},
        {.name = "Tiled map as JSON",
         .extensions = {"tmj"},
         .recognises = isTmj,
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
    std::vector<std::string> known;
    for (const Format* const format : formatsFor(access)) {
        if (format->extensions.contains(suffixOf(path, access))) return format;
        for (const QString& extension : format->extensions) {
            const std::string ending = "." + extension.toStdString();
            if (std::ranges::count(known, ending) == 0) known.push_back(ending);
        }
    }
    return failure(fmt::format("cannot {} this kind of file; expected a name that ends in {}",
                               access == Access::Read ? "read" : "write", alternatives(known)));
}

Result<const Format*> formatFor(const QString& path, std::span<const Level> levels) {
    const auto named = formatOf(path, Access::Write);
    const auto bound =
        std::ranges::find_if(levels, [](const Level& level) { return level.game().spec().needsItsFile; });
    if (!named || bound == levels.end()) return named;
    const GameSpec& spec = bound->game().spec();
    for (const Format& format : table()) {
        if (format.onlyGame == spec.id && format.extensions.contains(suffixOf(path, Access::Write))) return &format;
    }
    if ((*named)->read == nullptr) return named;
    return failure(
        fmt::format("a {} level needs its game's rules; expected a name that ends in .txt, .png, .html, .prg, "
                    ".d64, .bin or .inc",
                    spec.name));
}

Result<std::string> textOf(const Level& level) {
    if (level.game().spec().needsItsFile) return puzzlescript::writeSource({&level, 1});
    return writeLevelText(level);
}

Result<const Format*> formatOfContent(const QString& path, const QByteArray& bytes) {
    auto named = formatOf(path, Access::Read);
    const std::string text = decodeText(bytes);
    for (const Format& format : table()) {
        // A level's notes may say anything, so only a .txt is told to be a game by a line in it.
        if (format.read == readSource && named && !format.extensions.contains(suffixOf(path, Access::Read)))
            continue;
        if (&format != named.value_or(nullptr) && format.recognises != nullptr && format.recognises(text))
            return &format;
    }
    return named;
}

bool mayHoldLevels(const QString& path) {
    return formatOf(path, Access::Read) || hasXmlExtension(path);
}

}  // namespace tileproof::files
