#include "app/files/exports/exporting.h"

#include <fmt/format.h>

#include <QDir>

#include "app/files/disk/disk.h"
#include "app/files/exports/c64_export.h"
#include "app/files/exports/losses.h"
#include "app/files/saving.h"

namespace tileproof::files {
namespace {

bool isProject(const QString& path) {
    return path.endsWith('/');
}

Result<const Format*> formatAt(const QString& path, std::span<const Level> levels) {
    return formatFor(isProject(path) ? "game.prg" : path, levels);
}

Caption captionOf(const Entry& entry) {
    const std::string file = QFileInfo(entry.file).fileName().toStdString();
    return {entry.nativeBytes.isEmpty() && !file.empty() ? fmt::format("{}, level {}", file, entry.number) : file,
            entry.section.toStdString()};
}

/// The companion goes first, so that the file is never without it. One that is there already may be the designer's
/// own work, or a link to anything, and is left alone.
Result<void> writeWithCompanion(const QString& path, const QByteArray& bytes, const Companion& companion) {
    const QFileInfo place(QFileInfo(path).dir(), companion.name);
    if (place.exists() || place.isSymLink()) return writeFile(path, bytes);
    if (const auto written = writeFile(place.filePath(), companion.bytes); !written) return written;
    const auto written = writeFile(path, bytes);
    if (!written) QFile::remove(place.filePath());
    return written;
}

Result<void> store(const QString& path, const Format& format, const Level& first, const QByteArray& bytes,
                   bool mayReplace) {
    if (!mayReplace) {
        if (readFile(path).value_or("") == bytes) return {};
        return failure("this is one of the files being read; choose another name, or replace it with --force");
    }
    return format.companion == nullptr ? writeFile(path, bytes)
                                       : writeWithCompanion(path, bytes, format.companion(first));
}

}  // namespace

Result<std::vector<Losses>> exportTo(const QString& path, std::span<const Entry> entries, WriteOptions options,
                                     bool mayReplace) {
    std::vector<Level> levels;
    for (const Entry& entry : entries) {
        if (entry.level) {
            levels.push_back(*entry.level);
            options.captions.push_back(captionOf(entry));
        } else {
            options.unread.push_back(describe(QFileInfo(entry.file).fileName(), entry.level.error()));
        }
    }
    if (levels.empty()) return failure("nothing was written");
    const auto format = formatAt(path, levels);
    if (!format) return std::unexpected(format.error());

    const auto bytes = isProject(path) ? QByteArray() : encode(path, levels, entries.front().nativeBytes, options);
    if (!bytes) return std::unexpected(bytes.error());
    const auto written = isProject(path) ? writeProject(path, levels, options, mayReplace)
                                         : store(path, **format, levels.front(), *bytes, mayReplace);
    if (!written) return std::unexpected(written.error());

    std::vector<Losses> ofLevels = lossesOf(**format, levels, *bytes);
    auto next = ofLevels.begin();
    std::vector<Losses> ofEntries;
    for (const Entry& entry : entries) ofEntries.push_back(entry.level ? std::move(*next++) : Losses());
    return ofEntries;
}

Losses lossesAt(const QString& path, const Level& level) {
    const auto format = formatAt(path, {&level, 1});
    if (!format) return {};
    const auto bytes = (*format)->read == nullptr ? QByteArray() : encode(path, {&level, 1});
    return bytes ? lossesOf(**format, {&level, 1}, *bytes).front() : Losses();
}

bool needsFonts(const QString& path) {
    const auto format = formatAt(path, {});
    return format && (*format)->draws;
}

}  // namespace tileproof::files
