#pragma once

#include "app/files/formats/formats.h"
#include "app/files/formats/json/json_document.h"

namespace tileproof::files {

/// The levels that a pack names, in order.
std::vector<PackItem> readPack(const JsonView& root);

/// All that a pack's file says.
struct PackOutline {
    struct Section {
        QString name;
        /// Relative to the pack.
        QStringList paths;
        C64Keys c64;

        bool operator==(const Section&) const = default;
    };

    QString title;
    QString author;
    QString about;
    std::vector<Section> sections;
    C64Keys c64;

    bool operator==(const PackOutline&) const = default;
};

Result<PackOutline> readPackOutline(const QString& path);
/// The members of a pack, and of its sections, that are in no outline. Those under "c64" are in it, known or not.
QStringList otherMembersOfPack(const QString& path);
/// A pack that is there keeps its encoding, its line endings and the members that the outline does not have.
Result<void> writePack(const QString& path, const PackOutline& outline);

}  // namespace tileproof::files
