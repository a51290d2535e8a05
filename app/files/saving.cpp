#include "app/files/saving.h"

#include <QFileInfo>

#include <fmt/format.h>
#include "app/files/disk/disk.h"
#include "app/files/disk/encoding.h"
#include "core/game/game.h"
#include "core/game/level_text.h"
#include "core/game/properties.h"

namespace tileproof::files {
namespace {

Result<QByteArray> encodeAs(const Format& format, std::span<const Level> levels, const QByteArray& nativeBytes,
                            const WriteOptions& options = {}) {
    if (&format == &nativeFormat() && levels.size() == 1) {
        const auto original = readLevelText(decodeText(nativeBytes), registryOf(levels.front().game()));
        if (original && *original == levels.front()) return nativeBytes;
    }
    const auto text = format.write(levels, options);
    if (!text) return std::unexpected(text.error());
    return QByteArray::fromStdString(*text);
}

/// The entry at the same place in other bytes of its file.
Result<Entry> reread(const Game& game, const Entry& old, const Format& format, const QByteArray& bytes) {
    if (formatOfContent(old.file, bytes).value_or(nullptr) != &format) return failure("it reads as another format");
    auto contents = attempt([&] { return format.read({bytes, registryOf(game)}); });
    if (!contents) return failure(contents.error().message);
    if (old.number < 1 || old.number > std::ssize(contents->levels)) return failure("the level is missing");
    auto& [where, level] = contents->levels[old.number - 1];
    if (!level) return failure(level.error().message);
    Entry entry = old;
    entry.format = &format;
    entry.where = where;
    entry.level = std::move(level);
    entry.nativeBytes = &format == &nativeFormat() ? bytes : QByteArray();
    return entry;
}

Result<QByteArray> withEdit(const Entry& origin, const Format& format, const QByteArray& bytes,
                            const Level& edited) {
    if (const auto found = reread(origin.level->game(), origin, format, bytes);
        !found || *found->level != *origin.level)
        return failure("the file has changed since this level was read from it; open it again, or use Save as");
    if (edited == *origin.level) return bytes;
    auto result = format.replace(bytes, origin.number - 1, edited);
    if (!result) return failure(result.error().message + "; Save as .level can keep the edit");
    return result;
}

std::unexpected<Diagnostic> unreadable(const Diagnostic& fault) {
    return failure("the file would not open again: " + fault.message);
}

std::vector<CollectedLevel> levelsIn(const Format& format, const QByteArray& bytes, const Registry& games) {
    return format.read({bytes, games}).levels;
}

bool isSame(const Result<Level>& one, const Result<Level>& other) {
    return one ? other && *one == *other : !other;
}

/// Rejects what `rearrange` fails for.
QByteArray rearranged(const QByteArray& bytes, std::span<const Entry> old, std::span<const Slot> places) {
    const auto need = [](Result<QByteArray> result) {
        if (!result) reject({}, result.error().message);
        return std::move(*result);
    };
    const Format& format = *old.front().format;
    Registry games;
    for (const Entry& entry : old) {
        if (entry.level) games.add(entry.level->game().shared_from_this());
    }
    if (!std::ranges::equal(levelsIn(format, bytes, games), old, isSame, &CollectedLevel::level, &Entry::level))
        reject({}, "the file has changed since it was read; open it again");

    std::vector<std::optional<std::size_t>> order;
    std::ranges::transform(places, std::back_inserter(order), &Slot::index);
    QByteArray result = need(format.rearrange(bytes, order));
    const std::vector<CollectedLevel> now = levelsIn(format, result, games);
    for (std::size_t place = 0; place < places.size(); ++place) {
        const auto& [index, added] = places[place];
        if (now.size() != places.size() || (index && !isSame(now[place].level, old[*index].level)))
            reject({}, "in this order some of the file's titles or notes would be read as those of another level");
        if (!added) continue;
        Level level = *added;
        // In a Sokoban collection a level with no author has the file's.
        if (now[place].level && !format.extensions.contains("json") && level.property(key::kAuthor).empty() &&
            !now[place].level->property(key::kAuthor).empty())
            level.setProperty(key::kAuthor, std::string(now[place].level->property(key::kAuthor)));
        const Result<QByteArray> replaced = format.replace(result, place, level);
        if (!replaced) reject({}, fmt::format("level {}: {}", place + 1, replaced.error().message));
        result = *replaced;
    }
    return result;
}

}  // namespace

Result<void> rearrange(std::span<const Entry> old, std::span<const Slot> places) {
    return changeFile(old.front().file, [&](const QByteArray& bytes) {
        return attempt([&] { return rearranged(bytes, old, places); });
    });
}

Result<QByteArray> encode(const QString& path, std::span<const Level> levels, const QByteArray& nativeBytes,
                          const WriteOptions& options) {
    const auto format = formatFor(path, levels);
    if (!format) return std::unexpected(format.error());
    return encodeAs(**format, levels, nativeBytes, options);
}

bool savesInPlace(const Entry& origin) {
    return origin.level && origin.format != nullptr && origin.format->replace != nullptr;
}

Result<Entry> saveInPlace(const Entry& origin, const Level& edited) {
    if (!savesInPlace(origin)) return failure("this kind of file is not changed in place; use Save as");
    const Format& format = *origin.format;
    if (&format == &nativeFormat() && !QFileInfo::exists(origin.file)) return saveAs(origin.file, edited, &origin);

    Result<Entry> saved = origin;
    const auto changed = changeFile(origin.file, [&](const QByteArray& old) -> Result<QByteArray> {
        auto bytes = withEdit(origin, format, old, edited);
        if (bytes && !(saved = reread(edited.game(), origin, format, *bytes))) return unreadable(saved.error());
        return bytes;
    });
    if (!changed) return std::unexpected(changed.error());
    return saved;
}

Result<Entry> saveAs(const QString& path, const Level& level, const Entry* origin) {
    if (formatOf(path, Access::Write).value_or(nullptr) != &nativeFormat())
        return failure("expected a name that ends in .level; Export writes the other formats");
    const bool isItsOwnFile = origin != nullptr && isAmong({origin->file}, path);
    const bool staysInItsPack = origin != nullptr && origin->file == path;
    const QByteArray old = origin == nullptr ? QByteArray() : origin->nativeBytes;
    auto bytes = encodeAs(nativeFormat(), {&level, 1}, old);
    if (bytes && *bytes != old && (isItsOwnFile || staysInItsPack)) bytes = nativeFormat().replace(old, 0, level);
    if (!bytes) return std::unexpected(bytes.error());
    auto saved = reread(level.game(), staysInItsPack ? *origin : Entry{path, 1, {}, level}, nativeFormat(), *bytes);
    if (!saved) return unreadable(saved.error());
    if (const auto written = writeFile(path, *bytes); !written) return std::unexpected(written.error());
    return saved;
}

}  // namespace tileproof::files
