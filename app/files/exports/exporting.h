#pragma once

#include "app/files/formats/formats.h"
#include "app/files/loading.h"

namespace tileproof::files {

/// Writes the entries that were read in the format that the path's extension names or, if it ends in a slash, as a
/// C64 project. Gives what was lost of each entry. Without `mayReplace`, a file that would change and a folder that
/// is not empty are refused. A failure changes nothing.
Result<std::vector<Losses>> exportTo(const QString& path, std::span<const Entry> entries, WriteOptions options,
                                     bool mayReplace);

/// What such an export would lose of one level. It is quick, and writes nothing.
Losses lossesAt(const QString& path, const Level& level);

/// Whether such an export needs a QGuiApplication.
bool needsFonts(const QString& path);

}  // namespace tileproof::files
