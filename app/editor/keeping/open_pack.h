#pragma once

#include <QHash>

#include "app/files/file_stamp.h"
#include "app/files/loading.h"

namespace tileproof::editor {

/// The pack, collection or folder that the editor has open, as it was read.
class OpenPack {
public:
    OpenPack() = default;
    OpenPack(QString path, std::vector<files::Entry> entries);

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const std::vector<files::Entry>& entries() const { return entries_; }
    /// -1 if no level of the pack is from the same place.
    [[nodiscard]] int indexOf(const files::Entry& entry) const;
    /// Of one of its files.
    [[nodiscard]] files::FileStamp stampOf(const QString& file) const { return files_.value(absolute(file)).stamp; }
    /// Whether the pack's own file has changed.
    [[nodiscard]] bool isStale() const;
    /// Whether it is one pack file, all of whose levels have files of their own.
    [[nodiscard]] bool canBeReordered() const { return canBeReordered_; }

    /// A level that has just been saved is not read again.
    void noteSaved(const files::Entry& entry);

    static QString absolute(const QString& file);

private:
    struct File {
        files::FileStamp stamp;
        int firstIndex = -1;
    };

    QString path_;
    std::vector<files::Entry> entries_;
    QHash<QString, File> files_;
    bool canBeReordered_ = false;
};

}  // namespace tileproof::editor
