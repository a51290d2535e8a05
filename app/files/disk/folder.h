#pragma once

#include <QString>
#include <QStringList>
#include <string>
#include <vector>

namespace tileproof::files {

struct FolderListing {
    struct Item {
        QString path;
        /// Why it cannot be read, if that is known already.
        std::string fault;
    };

    /// The files that may hold levels, and the folders that cannot be listed, in natural order: 9 before 10.
    std::vector<Item> items;
    /// One line for each thing that is left out and may have held levels.
    QStringList warnings;
};

/// Goes into subfolders, linked ones too, and lists each folder once.
FolderListing listFolder(const QString& folder);

inline constexpr const char* kNameIsNotUtf8 = "its name is not UTF-8, so it cannot be opened; rename it";

/// Why there is nothing at a path: it is a broken link, or a folder on the way is closed, or no such name exists.
std::string whyMissing(const QString& path);

}  // namespace tileproof::files
