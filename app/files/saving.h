#pragma once

#include "app/files/formats/formats.h"
#include "app/files/loading.h"

namespace tileproof::files {

/// The bytes of levels in the format that the path's extension names. If `nativeBytes` are a .level file of
/// the very level that is to be written as one, they are the result, so that an unchanged file stays the same.
Result<QByteArray> encode(const QString& path, std::span<const Level> levels, const QByteArray& nativeBytes = {},
                          const WriteOptions& options = {});

/// Whether a level can be written back to its file without loss to the rest of that file.
bool savesInPlace(const Entry& origin);

/// Writes a level back to where it came from, and gives its entry as the file now has it: a collection leaves out
/// bare floor round a board. Changes nothing if the file has another level there by now, or cannot hold the edit.
Result<Entry> saveInPlace(const Entry& origin, const Level& edited);

/// A place in a collection: for one of the levels that it has, from 0, or for a new one.
struct Slot {
    std::optional<std::size_t> index;
    std::optional<Level> added;
};

/// Writes a collection with these levels in this order. `old` are all its entries. Changes nothing if the file has
/// other levels by now, or would not give each level back as it is.
Result<void> rearrange(std::span<const Entry> old, std::span<const Slot> places);

/// Writes a .level file, over any that is there. `origin` may be null.
Result<Entry> saveAs(const QString& path, const Level& level, const Entry* origin);

}  // namespace tileproof::files
