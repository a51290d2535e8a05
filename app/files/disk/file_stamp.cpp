#include "app/files/disk/file_stamp.h"

#include <QDateTime>
#include <QFileInfo>

namespace tileproof::files {

FileStamp::FileStamp(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile()) return;
    target_ = file.canonicalFilePath();
    size_ = file.size();
    modified_ = file.lastModified().toMSecsSinceEpoch();
    touched_ = file.metadataChangeTime().toMSecsSinceEpoch();
}

}  // namespace tileproof::files
