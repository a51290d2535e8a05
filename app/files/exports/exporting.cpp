#include "app/files/exports/exporting.h"

#include <fmt/format.h>

#include <QDir>

#include "app/files/disk/disk.h"
#include "app/files/exports/c64_export.h"
#include "app/files/exports/c64_project.h"
#include "app/files/exports/losses.h"
#include "app/files/exports/pack_details.h"
#include "app/files/saving.h"
#include "core/game/properties.h"
#include "core/text/wording.h"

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

/// Gives what was lost of each level.
Result<std::vector<Losses>> writeLevels(std::span<const Level> levels, const QByteArray& nativeBytes,
                                        const Export& job) {
    const auto format = formatAt(job.path, levels);
    if (!format) return std::unexpected(format.error());
    Losses& general = job.options.findings->losses;
    const bool isGame = (*format)->losses == lossesInProgram;
    for (const auto& [path, outline] : job.packs) {
        if ((*format)->read == nullptr && (*format)->losses == nullptr) break;
        const Keeps keeps = isGame && path == job.packs.front().first ? Keeps::Game : Keeps::Levels;
        std::ranges::move(lossesOfPack(path, outline, keeps), std::back_inserter(general));
    }
    if (isProject(job.path)) {
        const auto program = programOf(levels, job.options);
        if (!program) return std::unexpected(program.error());
        auto remarks = writeProject(job.path, *program, job.mayReplace);
        if (!remarks) return std::unexpected(remarks.error());
        std::ranges::move(*remarks, std::back_inserter(general));
        return lossesOf(**format, levels, {});
    }
    const auto bytes = encode(job.path, levels, nativeBytes, job.options);
    if (!bytes) return std::unexpected(bytes.error());
    if (const auto stored = store(job.path, **format, levels.front(), *bytes, job.mayReplace); !stored)
        return std::unexpected(stored.error());
    return lossesOf(**format, levels, *bytes);
}

/// A file that is there may be one that the user has painted or edited.
Result<void> writeAid(std::span<const Level> levels, const Export& job) {
    if (job.product == Product::CharPad) {
        const auto files = writeCharPad(levels, job.options);
        if (!files) return std::unexpected(files.error());
        return writeFolder(job.path, *files, job.mayReplace);
    }
    const Game& game = levels.front().game();
    const bool isTemplate = job.product == Product::TileTemplate;
    if (isTemplate && !job.path.endsWith(".png", Qt::CaseInsensitive))
        return failure("expected a name that ends in .png");
    const auto text = isTemplate ? writeTileTemplate(game) : writeUnpacker(game, job.options);
    if (!text) return std::unexpected(text.error());
    const QByteArray bytes = QByteArray::fromStdString(*text);
    if (!job.mayReplace && QFileInfo::exists(job.path) && readFile(job.path).value_or("") != bytes)
        return failure("there is another file of this name; choose another name, or replace it with --force");
    return writeFile(job.path, bytes);
}

std::string nameOf(std::span<const Level> levels, std::size_t index) {
    const std::string_view title = levels[index].property(key::kTitle);
    if (levels.size() == 1) return "the level";
    return fmt::format("level {}{}", index + 1, title.empty() ? "" : ", " + quote(title) + ",");
}

}  // namespace

Result<Exported> exportTo(std::span<const Entry> entries, Export job) {
    std::vector<Level> levels;
    for (const Entry& entry : entries) {
        if (entry.level) {
            levels.push_back(*entry.level);
            job.options.captions.push_back(captionOf(entry));
        } else {
            job.options.unread.push_back(describe(QFileInfo(entry.file).fileName(), entry.level.error()));
        }
    }
    if (levels.empty()) return failure("nothing was written");
    Findings findings;
    job.options.findings = &findings;
    // A pack of one level is still called by its own title.
    if (!job.packs.empty() && !job.packs.front().second.title.isEmpty()) job.options.isTitleChosen = true;
    Result<std::vector<Losses>> losses = std::vector<Losses>(levels.size());
    if (job.product == Product::Levels) {
        losses = writeLevels(levels, entries.front().nativeBytes, job);
    } else if (const auto written = writeAid(levels, job); !written) {
        losses = std::unexpected(written.error());
    }
    if (!losses) return std::unexpected(losses.error());

    Exported exported{.general = findings.losses};
    for (const std::size_t index : findings.unsolvable)
        exported.surprises.push_back(nameOf(levels, index) + " is unsolvable: no moves win");
    std::ranges::copy(findings.losses, std::back_inserter(exported.surprises));
    exported.warnings = exported.surprises;
    std::ranges::move(summaryOf(*losses), std::back_inserter(exported.warnings));
    for (const std::size_t index : findings.unsolvable)
        (*losses)[index].emplace_back("it is unsolvable: no moves win");
    findings.passwords.resize(levels.size());
    std::size_t next = 0;
    for (const Entry& entry : entries) {
        exported.losses.push_back(entry.level ? (*losses)[next] : Losses());
        exported.passwords.push_back(entry.level ? findings.passwords[next++] : "");
    }
    return exported;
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
