#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "c64/map_source.h"
#include "core/level/level.h"
#include "core/text/collector.h"

namespace tileproof::files {

struct WriteOptions {
    /// For C64 map data.
    std::optional<std::uint16_t> loadAddress;
    c64::Syntax syntax = c64::Syntax::Ca65;
    /// For a C64 game, unless it has one level with a title of its own.
    std::string title;
};

/// A level that a pack names.
struct PackItem {
    QString path;  ///< relative to the pack
    QString section;
    TextPosition where;
    QString packTitle;
};

/// A file holds levels or, if it is a pack, names them.
struct Contents {
    std::vector<CollectedLevel> levels;
    std::vector<PackItem> packItems;
};

struct Format {
    QString name;
    QStringList extensions;
    /// Null if the format is only written. It rejects a file that is wrong as a whole.
    Contents (*read)(const QByteArray& bytes) = nullptr;
    /// Null if the format is only read.
    Result<std::string> (*write)(std::span<const Level> levels, const WriteOptions& options) = nullptr;
    /// Null if it holds levels of any game.
    const Game* onlyGame = nullptr;
};

enum class Access : std::uint8_t { Read, Write };

/// The formats that can be read, or written.
std::vector<const Format*> formatsFor(Access access);
/// The .level format.
const Format& nativeFormat();
/// By extension, in any letter case. A file to be read may have a further ".gz".
Result<const Format*> formatOf(const QString& path, Access access);

}  // namespace tileproof::files
