#pragma once

#include <QByteArray>
#include <QString>
#include <functional>
#include <map>
#include <string>

#include "core/text/diagnostic.h"

namespace tileproof::files {

/// After unzipping.
inline constexpr qsizetype kMaxFileBytes = qsizetype{64} << 20U;

/// Unzips a gzipped file.
Result<QByteArray> readFile(const QString& path);

/// Leaves the old file or the new one, whole. A link stays a link, and the file keeps its permissions.
Result<void> writeFile(const QString& path, const QByteArray& bytes);

/// Reads a file and writes what `change` makes of it, unless that is the same. A gzipped file stays gzipped.
Result<void> changeFile(const QString& path, const std::function<Result<QByteArray>(const QByteArray&)>& change);

/// Writes files by their paths in a folder. A new folder appears whole or not at all. One that is not empty is
/// written into only with `mayReplace`, and keeps its other files.
Result<void> writeFolder(const QString& path, const std::map<std::string, std::string>& files, bool mayReplace);

}  // namespace tileproof::files
