#include "app/editor/keeping/open_pack.h"

#include <QFileInfo>
#include <algorithm>

namespace tileproof::editor {

OpenPack::OpenPack(QString path, std::vector<files::Entry> entries)
    : path_(std::move(path)), entries_(std::move(entries)) {
    for (int index = 0; index < std::ssize(entries_); ++index) {
        const files::Entry& entry = entries_[index];
        if (entry.number == 1 && !files_.contains(absolute(entry.file)))
            files_.insert(absolute(entry.file), {files::FileStamp(entry.file), index});
    }
    files_[absolute(path_)].stamp = files::FileStamp(path_);
    canBeReordered_ = std::ranges::all_of(
        entries_, [this](const files::Entry& listed) { return listed.pack == path_ && listed.number == 1; });
}

QString OpenPack::absolute(const QString& file) {
    return QFileInfo(file).absoluteFilePath();
}

int OpenPack::indexOf(const files::Entry& entry) const {
    const int first = files_.value(absolute(entry.file)).firstIndex;
    const int index = first + entry.number - 1;
    // A file's levels follow one another.
    return first >= 0 && index < std::ssize(entries_) && entries_[index].number == entry.number &&
                   entries_[index].file == entries_[first].file
               ? index
               : -1;
}

bool OpenPack::isStale() const {
    return !entries_.empty() && files::FileStamp(path_) != stampOf(path_);
}

void OpenPack::noteSaved(const files::Entry& entry) {
    const int index = indexOf(entry);
    if (index < 0) return;
    entries_[index].level = entry.level;
    entries_[index].nativeBytes = entry.nativeBytes;
    // A collection may have had other changes since it was read, so it stays stale and is read again.
    if (!entry.nativeBytes.isEmpty()) files_[absolute(entry.file)].stamp = files::FileStamp(entry.file);
}

}  // namespace tileproof::editor
