#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>
#include <set>
#include <string>
#include <vector>

#include <span>
#include "core/game/level.h"
#include "core/game/registry.h"
#include "core/text/diagnostic.h"

namespace tileproof::files {

struct Format;
struct PackItem;

/// A level as it was found, or why it could not be read.
struct Entry {
    QString file;
    /// Its place in `file`, from 1.
    int number = 1;
    TextPosition where;
    Result<Level> level;
    /// The bytes of the .level file that it came from, if it did.
    QByteArray nativeBytes;
    /// Set if a pack named it.
    QString pack;
    QString section;
    /// Or that of the game whose source it is in.
    QString packTitle;
    /// Other files that it was read from, or that were looked for.
    QStringList otherSources;
    /// What its file was read as.
    const Format* format = nullptr;
    /// Lines for the user about its file. The first entry of a folder also has those about what was left out.
    QStringList warnings;
    /// Which of the files that its pack names it is from, from 0.
    int packItem = 0;
};

/// The levels of a level file, collection, pack or folder, in order. Never empty: what is wrong with a whole
/// file is one entry.
std::vector<Entry> load(const QString& path, const Registry& games);

/// As for a pack at that path which named these files. With none, it is empty.
std::vector<Entry> loadPack(const QString& path, std::span<const PackItem> items, const Registry& games);

/// The files that entries came from: their own, their packs and their tilesets.
std::set<QString> sourcesOf(const std::vector<Entry>& entries);
/// Also through a link.
bool isAmong(const std::set<QString>& files, const QString& path);
bool isSourceOf(const std::vector<Entry>& entries, const QString& path);

/// What to call levels that were loaded together: their pack's title, or else the name of what was opened.
std::string titleOf(const std::vector<Entry>& entries, const QString& opened);

/// "file:line:column: cause", without the place if there is none.
std::string describe(const QString& file, const Diagnostic& fault);

}  // namespace tileproof::files
