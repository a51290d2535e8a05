#pragma once

#include <QByteArray>
#include <QString>
#include <map>
#include <string>

#include "core/text/diagnostic.h"

namespace tileproof::files {

/// After unzipping.
inline constexpr qsizetype kMaxFileBytes = qsizetype{64} << 20U;

/// Unzips a gzipped file.
Result<QByteArray> readFile(const QString& path);

/// Leaves the old file or the new one, whole.
Result<void> writeFile(const QString& path, const QByteArray& bytes);

/// Writes files by their paths in a folder. A new folder appears whole or not at all. One that is not empty is
/// written into only with `mayReplace`, and keeps its other files.
Result<void> writeFolder(const QString& path, const std::map<std::string, std::string>& files, bool mayReplace);

/// UTF-8, from UTF-8 or from whatever a byte-order mark names.
std::string decodeText(const QByteArray& bytes);

}  // namespace tileproof::files
