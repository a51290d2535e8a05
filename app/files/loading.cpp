#include "app/files/loading.h"

#include <fmt/format.h>

#include <QDir>
#include <QSet>
#include <algorithm>
#include <map>

#include "app/files/disk/disk.h"
#include "app/files/disk/encoding.h"
#include "app/files/disk/folder.h"
#include "app/files/formats/formats.h"
#include "app/files/formats/xml.h"

namespace tileproof::files {
namespace {

using Entries = std::vector<Entry>;

Entries faulty(const QString& file, const Diagnostic& fault, const QStringList& otherSources = {}) {
    return {{.file = file, .where = fault.where, .level = std::unexpected(fault), .otherSources = otherSources}};
}

/// Without `.` and `..`, unless a linked folder makes that another file.
QString tidied(const QString& path) {
    const QString clean = QDir::cleanPath(path);
    return path.contains("..") && QFileInfo::exists(path) && QFileInfo(clean) != QFileInfo(path) ? path : clean;
}

struct FileContents {
    Entries entries;
    std::vector<PackItem> packItems;
    qsizetype bytes = 0;
    QStringList warnings;
};

QStringList encodingWarnings(const QString& path, const QByteArray& bytes) {
    const auto line = firstLineNotUtf8(bytes);
    if (!line || !legacyEncodingOf(bytes).isEmpty()) return {};
    return {
        path +
        QString(":%1: warning: this line is not UTF-8, so some letters show as \uFFFD; saving keeps their bytes")
            .arg(*line)};
}

FileContents readOne(const QString& path, const Registry& games) {
    if (!QFileInfo::exists(path)) return {faulty(path, {{}, whyMissing(path)}), {}};
    const auto bytes = readFile(path);
    if (!bytes) return {faulty(path, bytes.error()), {}};
    const auto format = formatOfContent(path, *bytes);
    // XML of some other kind holds no levels.
    if (!format) return {mayHoldLevels(path) ? Entries() : faulty(path, format.error()), {}};
    QStringList named;
    const auto readBeside = [&](const QString& name) {
        named << QFileInfo(path).dir().filePath(name);
        return QFileInfo(named.back()).isFile() ? readFile(named.back()) : failure("there is no such file");
    };
    auto contents = attempt([&] { return (*format)->read({*bytes, games, readBeside}); });
    if (!contents) return {faulty(path, contents.error(), named), {}, bytes->size()};

    QStringList warnings = encodingWarnings(path, *bytes);
    for (const Diagnostic& remark : contents->remarks) warnings << QString::fromStdString(describe(path, remark));
    Entries entries;
    entries.reserve(contents->levels.size());
    for (auto& [where, level] : contents->levels) {
        entries.push_back({path, static_cast<int>(entries.size()) + 1, where, std::move(level),
                           *format == &nativeFormat() ? *bytes : QByteArray()});
        entries.back().otherSources = named;
        entries.back().format = *format;
        entries.back().packTitle = contents->title;
        entries.back().warnings = warnings;
    }
    return {std::move(entries), std::move(contents->packItems), bytes->size(), warnings};
}

/// Gathers the files that a pack names, which together have the limits of one file.
class PackLoader {
public:
    PackLoader(QString pack, const Registry& games) : pack_(std::move(pack)), games_(games) {}

    Entries load(std::span<const PackItem> items) {
        for (const PackItem& item : items) {
            for (Entry& entry : entriesOf(item)) {
                allowance_.spend(item.where, entry.level);
                entry.pack = pack_;
                entry.packItem = static_cast<int>(&item - items.data());
                entry.section = item.section;
                entry.packTitle = item.packTitle;
                entries_.push_back(std::move(entry));
            }
        }
        return std::move(entries_);
    }

private:
    /// A file is read once, however often it is named.
    struct Reading {
        /// Its place in `entries_`.
        std::size_t first = 0;
        std::size_t count = 0;
        qsizetype bytes = 0;
    };

    Entries entriesOf(const PackItem& item) {
        const QString path = tidied(QFileInfo(pack_).dir().filePath(item.path));
        const auto blame = [&](std::string_view cause) {
            return faulty(pack_, {item.where, fmt::format("{}: {}", path.toStdString(), cause)}, {path});
        };
        const QFileInfo file(path);
        if (!file.isFile()) return blame("there is no such file");
        Entries entries;
        const auto [known, isNew] = readings_.try_emplace(file.canonicalFilePath());
        Reading& reading = known->second;
        if (isNew) {
            FileContents contents = readOne(path, games_);
            reading = {entries_.size(), contents.entries.size(), contents.bytes};
            entries = std::move(contents.entries);
        } else {
            for (const Entry& entry : std::span(entries_).subspan(reading.first, reading.count))
                entries.emplace_back(entry).file = path;
        }
        if ((bytes_ += reading.bytes) > kMaxFileBytes)
            reject(item.where, fmt::format("a pack's files may be at most {} MB in all", kMaxFileBytes >> 20U));
        if (entries.empty()) return blame("expected a file that holds levels itself");
        return entries;
    }

    QString pack_;
    const Registry& games_;
    Entries entries_;
    std::map<QString, Reading> readings_;
    Allowance allowance_;
    qsizetype bytes_ = 0;
};

/// Empty for a file without levels.
Entries loadFile(const QString& path, const Registry& games) {
    FileContents contents = readOne(path, games);
    if (contents.packItems.empty()) return std::move(contents.entries);
    Entries entries = loadPack(path, contents.packItems, games);
    entries.front().warnings << contents.warnings;
    return entries;
}

/// Text, JSON and XML in a folder may be about anything.
bool isOnlyForLevels(const QString& path) {
    const QStringList parts = QFileInfo(path).completeSuffix().toLower().split('.');
    return !parts.contains("txt") && !parts.contains("json") && !parts.contains("xml");
}

/// A level that a pack in the folder names comes once, in the pack's order.
Entries loadFolder(const QString& folder, const Registry& games) {
    FolderListing listing = listFolder(folder);
    Entries entries;
    QSet<QString> packed;
    for (const auto& [name, fault] : listing.items) {
        const QString path = tidied(name);
        Entries found = fault.empty() ? loadFile(path, games) : faulty(path, {{}, fault});
        if (found.empty() && isOnlyForLevels(path)) listing.warnings << path + ": warning: this file has no levels";
        for (Entry& entry : found) {
            if (!entry.pack.isEmpty()) packed << entry.file;
            entries.push_back(std::move(entry));
        }
    }
    std::erase_if(entries, [&](const Entry& entry) { return entry.pack.isEmpty() && packed.contains(entry.file); });
    if (entries.empty()) entries = faulty(folder, {{}, "this folder has no levels"});
    entries.front().warnings << listing.warnings;
    return entries;
}

}  // namespace

std::vector<Entry> load(const QString& path, const Registry& games) {
    Entries entries = QFileInfo(path).isDir() ? loadFolder(path, games) : loadFile(path, games);
    if (entries.empty()) return faulty(path, {{1, 1}, "this file has no levels"});
    return entries;
}

std::vector<Entry> loadPack(const QString& path, std::span<const PackItem> items, const Registry& games) {
    auto entries = attempt([&] { return PackLoader(path, games).load(items); });
    return entries ? std::move(*entries) : faulty(path, entries.error());
}

std::set<QString> sourcesOf(const std::vector<Entry>& entries) {
    std::set<QString> sources;
    for (const Entry& entry : entries) {
        sources.insert({entry.file, entry.pack});
        sources.insert(entry.otherSources.begin(), entry.otherSources.end());
    }
    sources.erase(QString());
    return sources;
}

bool isAmong(const std::set<QString>& files, const QString& path) {
    const QFileInfo target(path);
    return target.exists() &&
           std::ranges::any_of(files, [&](const QString& file) { return QFileInfo(file) == target; });
}

bool isSourceOf(const std::vector<Entry>& entries, const QString& path) {
    return isAmong(sourcesOf(entries), path);
}

std::string titleOf(const std::vector<Entry>& entries, const QString& opened) {
    const QString title = entries.empty() ? QString() : entries.front().packTitle;
    return (title.isEmpty() ? QFileInfo(QDir(opened).absolutePath()).baseName() : title).toStdString();
}

std::string describe(const QString& file, const Diagnostic& fault) {
    if (fault.where.line == 0) return fmt::format("{}: {}", file.toStdString(), fault.message);
    return fmt::format("{}:{}:{}: {}", file.toStdString(), fault.where.line, fault.where.column, fault.message);
}

}  // namespace tileproof::files
