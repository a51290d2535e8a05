#pragma once

#include <QString>

namespace tileproof::files {

/// Tells whether a file has changed since it was read. Comparing stamps, unlike waiting for the system's notices,
/// also sees a file that is replaced, is not there yet, or is on a network drive.
class FileStamp {
public:
    FileStamp() = default;
    explicit FileStamp(const QString& path);
    bool operator==(const FileStamp&) const = default;

private:
    /// Where its links lead.
    QString target_;
    qint64 size_ = 0;
    qint64 modified_ = 0;
    /// A copy may keep the other time, but not this one.
    qint64 touched_ = 0;
};

}  // namespace tileproof::files
