#pragma once

#include <QByteArray>
#include <QString>
#include <string>

#include "core/text/diagnostic.h"

namespace tileproof::files {

/// After unzipping.
inline constexpr qsizetype kMaxFileBytes = qsizetype{64} << 20U;

/// Unzips a gzipped file.
Result<QByteArray> readFile(const QString& path);

/// Leaves the old file or the new one, whole.
Result<void> writeFile(const QString& path, const QByteArray& bytes);

/// UTF-8, from UTF-8 or from whatever a byte-order mark names.
std::string decodeText(const QByteArray& bytes);

}  // namespace tileproof::files
