#pragma once

// Finds a level again in a file that may have changed. Its number alone is not enough, as levels come and go before
// it. Nor is its content, as a collection may hold the same level twice. So a level is known by both.

#include <functional>
#include <optional>
#include <span>

#include "app/files/disk/file_stamp.h"
#include "app/files/loading.h"

namespace tileproof::editor {

/// "The second of three".
struct Rank {
    int number = 1;
    int count = 1;
};

struct Place {
    Rank inFile;
    /// Among the file's levels that are exactly like it.
    Rank amongCopies;
    /// Among those that have its title.
    Rank amongNamesakes;
};

/// A level as it was read, and its place in its file.
struct Origin {
    files::Entry entry;
    Place place;
};

/// A file, pack or folder as it was read at one moment.
struct LoadedFile {
    LoadedFile() = default;
    LoadedFile(const QString& file, const Registry& games);

    /// Whether it is a pack or a folder, whose levels are in other files.
    [[nodiscard]] bool namesOtherFiles() const;
    [[nodiscard]] Origin originAt(int index) const;

    /// The level that had that place and has not changed since. If the place is not known, only one level may
    /// match.
    [[nodiscard]] std::optional<Origin> findUnchanged(const std::optional<Place>& place,
                                                      const std::function<bool(const Level&)>& isSame) const;
    /// The level as it is now, changed or not. A changed level of a collection is known by its title. With
    /// `trustsNumber` its number will do too, if the file has as many levels as before.
    [[nodiscard]] Result<Origin> find(const Origin& old, bool trustsNumber) const;

    QString path;
    files::FileStamp stamp;
    std::vector<files::Entry> entries;
    /// The user would not wait for all of it.
    bool wasStopped = false;
};

/// "file:line:column: cause", or empty if the level could be read.
QString faultOf(const files::Entry& entry);

}  // namespace tileproof::editor
