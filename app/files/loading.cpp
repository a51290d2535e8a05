#include "app/files/loading.h"

#include <fmt/format.h>

#include <QCollator>
#include <QDir>
#include <QDirIterator>
#include <QSet>
#include <algorithm>

#include "app/files/disk.h"
#include "app/files/formats.h"

namespace tileproof::files {
namespace {

using Entries = std::vector<Entry>;

Entries faulty(const QString& file, const Diagnostic& fault, const QStringList& otherSources = {}) {
    return {{.file = file, .where = fault.where, .level = std::unexpected(fault), .otherSources = otherSources}};
}

struct FileContents {
    Entries entries;
    std::vector<PackItem> packItems;
};

FileContents readOne(const QString& path) {
    if (!QFileInfo::exists(path)) return {faulty(path, {{}, "there is no such file or folder"}), {}};
    const auto format = formatOf(path, Access::Read);
    if (!format) return {faulty(path, format.error()), {}};
    const auto bytes = readFile(path);
    if (!bytes) return {faulty(path, bytes.error()), {}};
    QStringList named;
    const auto readBeside = [&](const QString& name) {
        named << QFileInfo(path).dir().filePath(name);
        return QFileInfo(named.back()).isFile() ? readFile(named.back()) : failure("there is no such file");
    };
    auto contents = attempt([&] { return (*format)->read({*bytes, readBeside}); });
    if (!contents) return {faulty(path, contents.error(), named), {}};

    Entries entries;
    for (auto& [where, level] : contents->levels) {
        entries.push_back({path, static_cast<int>(entries.size()) + 1, where, std::move(level),
                           *format == &nativeFormat() ? *bytes : QByteArray()});
        entries.back().otherSources = named;
    }
    return {std::move(entries), std::move(contents->packItems)};
}

Entries loadPackItem(const QString& pack, const PackItem& item) {
    const QString path = QDir::cleanPath(QFileInfo(pack).dir().filePath(item.path));
    const auto blame = [&](std::string_view cause) {
        return faulty(pack, {item.where, fmt::format("{}: {}", path.toStdString(), cause)}, {path});
    };
    if (!QFileInfo(path).isFile()) return blame("there is no such file");
    Entries entries = readOne(path).entries;
    if (entries.empty()) return blame("expected a file that holds levels itself");
    return entries;
}

/// Empty for a file without levels.
Entries loadFile(const QString& path) {
    auto [entries, packItems] = readOne(path);
    for (const PackItem& item : packItems) {
        for (Entry& entry : loadPackItem(path, item)) {
            entry.pack = path;
            entry.section = item.section;
            entry.packTitle = item.packTitle;
            entries.push_back(std::move(entry));
        }
    }
    return std::move(entries);
}

/// A level that a pack in the folder names comes once, in the pack's order.
Entries loadFolder(const QString& folder) {
    QStringList paths;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QString path = QDir::cleanPath(files.next()); formatOf(path, Access::Read)) paths << path;
    }
    QCollator byName{QLocale(QLocale::English)};
    byName.setNumericMode(true);
    std::sort(paths.begin(), paths.end(), byName);

    Entries entries;
    QSet<QString> packed;
    for (const QString& path : std::as_const(paths)) {
        for (Entry& entry : loadFile(path)) {
            if (!entry.pack.isEmpty()) packed << entry.file;
            entries.push_back(std::move(entry));
        }
    }
    std::erase_if(entries, [&](const Entry& entry) { return entry.pack.isEmpty() && packed.contains(entry.file); });
    return entries;
}

}  // namespace

std::vector<Entry> load(const QString& path) {
    const bool isFolder = QFileInfo(path).isDir();
    Entries entries = isFolder ? loadFolder(path) : loadFile(path);
    if (!entries.empty()) return entries;
    return faulty(path, isFolder ? Diagnostic{{}, "this folder has no levels"}
                                 : Diagnostic{{1, 1}, "this file has no levels"});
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
