#pragma once

#include "app/editor/tabs/origin.h"

namespace tileproof::editor {

/// A tab's link to its level in a file, which other programs may change.
class FileLink {
public:
    /// Without a stamp, the file is read again at the next look.
    FileLink(Origin origin, std::optional<files::FileStamp> stamp)
        : origin_(std::move(origin)), onDisk_(origin_), stamp_(std::move(stamp)) {}

    /// The level that the tab's edits were made to.
    [[nodiscard]] const Origin& origin() const { return origin_; }
    [[nodiscard]] const QString& file() const { return origin_.entry.file; }
    /// That level as the file last had it, or why it was not found.
    [[nodiscard]] const Result<Origin>& onDisk() const { return onDisk_; }
    /// Whether it was one of several levels, and is not found among them any more.
    [[nodiscard]] bool hasLeftItsCollection() const { return !onDisk_ && origin_.place.inFile.count > 1; }
    /// Whether the entry is this very level: it has the same content, at the same place in the same file.
    [[nodiscard]] bool leadsTo(const files::Entry& entry) const;

    /// Whether the file has been written since it was last read.
    [[nodiscard]] bool isStale() const { return stamp_ != files::FileStamp(file()); }
    /// Finds the level in a new reading of its file. A level that has only moved is followed at once.
    void follow(const LoadedFile& now, bool isEdited);
    /// True from `follow` until `acceptChange`.
    [[nodiscard]] bool hasChange() const { return hasChange_; }
    /// Makes the level on disk the one that a save replaces.
    void acceptChange();

private:
    Origin origin_;
    Result<Origin> onDisk_;
    std::optional<files::FileStamp> stamp_;
    bool hasChange_ = false;
};

}  // namespace tileproof::editor
