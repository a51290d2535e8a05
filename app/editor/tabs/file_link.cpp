#include "app/editor/tabs/file_link.h"

#include "app/editor/dialogs/paths.h"

namespace tileproof::editor {

bool FileLink::leadsTo(const files::Entry& entry) const {
    return onDisk_ && entry.level && entry.number == onDisk_->entry.number &&
           *entry.level == *onDisk_->entry.level && isSameFile(entry.file, file());
}

void FileLink::follow(const LoadedFile& now, bool isEdited) {
    // A level that merely has the same number may be another, which edits must not be saved over.
    onDisk_ = now.find(origin_, !isEdited && !hasLeftItsCollection());
    stamp_ = now.stamp;
    hasChange_ = true;
    if (onDisk_ && *onDisk_->entry.level == *origin_.entry.level) origin_ = *onDisk_;
}

void FileLink::acceptChange() {
    if (onDisk_) origin_ = *onDisk_;
    hasChange_ = false;
}

}  // namespace tileproof::editor
