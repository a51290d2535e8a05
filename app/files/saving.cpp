#include "app/files/saving.h"

#include <QFileInfo>

#include "app/files/disk/disk.h"
#include "app/files/disk/encoding.h"
#include "core/game/level_text.h"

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

}  // namespace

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
