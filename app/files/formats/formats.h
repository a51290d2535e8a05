#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "app/files/formats/c64_keys.h"
#include "core/game/collector.h"
#include "core/game/level.h"
#include "core/game/registry.h"

namespace tileproof::files {

/// Where a level came from.
struct Caption {
    std::string origin;
    std::string section;
};

using Losses = std::vector<std::string>;

/// What a writer finds out on the way.
struct Findings {
    /// Places among its levels.
    std::vector<std::size_t> unsolvable;
    /// Of what belongs to no one level.
    Losses losses;
    /// For each level of a C64 game.
    std::vector<std::string> passwords;
};

struct WriteOptions {
    /// For a report, and for a C64 game unless it has one level with a title of its own.
    std::string title;
    /// Whether it was asked for, and so is that game's title too.
    bool isTitleChosen = false;
    C64Options c64;
    /// May be null.
    Findings* findings = nullptr;
    /// One for each level, or none.
    std::vector<Caption> captions;
    /// For a report: the faults of the levels that are left out.
    std::vector<std::string> unread;

    // The solver's budget for each level. Each format has its own usual time.
    std::optional<double> seconds;
    std::optional<std::uint64_t> states;
    std::optional<std::size_t> bytes;
    std::optional<unsigned> threads;
    std::stop_token cancel;
    /// Called on any thread, as levels are checked.
    std::function<void(std::size_t done, std::size_t all)> onProgress;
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
    /// What else the reader has to say of the file. Each message starts with "warning: " or "error: ".
    std::vector<Diagnostic> remarks;
    /// Of all its levels together, if it has one.
    QString title;
};

/// A file's bytes, the games that it may name, and a way to the files that it names.
struct Input {
    using Reader = std::function<Result<QByteArray>(const QString& relativePath)>;

    /// Bytes alone have no files beside them.
    static Result<QByteArray> readNothing(const QString& /*relativePath*/) {
        return failure("there is no such file");
    }

    Input(QByteArray contents, Registry known, Reader reader = readNothing)
        : bytes(std::move(contents)), games(std::move(known)), readBeside(std::move(reader)) {}

    QByteArray bytes;
    Registry games;
    Reader readBeside;
};

/// A file that an exported one names, to be written beside it.
struct Companion {
    QString name;
    QByteArray bytes;
};

struct Format {
    QString name;
    QStringList extensions;
    /// Whether a text is surely in this format, whatever its file is called. Null if only the name can tell.
    bool (*recognises)(std::string_view text) = nullptr;
    /// Null if the format is only written. It rejects a file that is wrong as a whole.
    Contents (*read)(const Input& input) = nullptr;
    /// Null if the format is only read.
    Result<std::string> (*write)(std::span<const Level> levels, const WriteOptions& options) = nullptr;
    /// A file's bytes with an edit made to its nth level, from 0, and all else kept. Null if that cannot be done.
    Result<QByteArray> (*replace)(const QByteArray& bytes, std::size_t index, const Level& edited) = nullptr;
    /// A file's bytes with those of its levels in that order, each with all that is said of it. Where there is no
    /// index it gets some level for `replace` to make into a new one. Null if the format holds one level.
    Result<QByteArray> (*rearrange)(const QByteArray& bytes, LevelOrder order) = nullptr;
    /// The id of the one game whose levels it holds; empty if it holds any.
    std::string onlyGame;
    /// What a format that is only written leaves out of a level. Null for a picture, which is not meant to hold
    /// one.
    Losses (*losses)(const Level& level) = nullptr;
    Companion (*companion)(const Level& level) = nullptr;
    /// It, or its companion, has lettering, which takes a QGuiApplication.
    bool draws = false;
};

enum class Access : std::uint8_t { Read, Write };

/// The formats that can be read, or written.
std::vector<const Format*> formatsFor(Access access);
/// The .level format.
const Format& nativeFormat();
/// By extension, in any letter case. A file to be read may have a further ".gz".
Result<const Format*> formatOf(const QString& path, Access access);
/// As `formatOf`, but where formats share an extension the levels' game chooses. Fails if it cannot hold them.
Result<const Format*> formatFor(const QString& path, std::span<const Level> levels);
/// A level as the text of a file: a .level, or its game's source.
Result<std::string> textOf(const Level& level);
/// The format to read a file in: one that recognises its content, or else that of its extension.
Result<const Format*> formatOfContent(const QString& path, const QByteArray& bytes);
/// Whether a file of this name, found in a folder, is worth reading.
bool mayHoldLevels(const QString& path);

}  // namespace tileproof::files
