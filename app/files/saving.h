#pragma once

#include "app/files/formats.h"

namespace tileproof::files {

/// The bytes of levels in the format that the path's extension names. If `nativeBytes` are a .level file of
/// the very level that is to be written as one, they are the result, so that an unchanged file stays the same.
Result<QByteArray> encode(const QString& path, std::span<const Level> levels, const QByteArray& nativeBytes = {},
                          const WriteOptions& options = {});

}  // namespace tileproof::files
