#pragma once

// Reads what the keys for the C64 say, and the files that they name.

#include <QImage>

#include "app/files/formats/formats.h"
#include "c64/data/map_source.h"
#include "c64/game/release.h"

namespace tileproof::files {

/// Spells any script in the Latin letters that the C64 has.
std::string plainText(std::string_view text);

/// If a key cannot have that value, such as "expected rows or columns, not 'x'". It opens no file.
Objection objectToC64Value(const C64Key& key, const QString& value);

Result<c64::MapOptions> mapOptionsOf(const C64Keys& keys, const Game& game);
Result<c64::Syntax> syntaxOf(const C64Keys& keys);

/// The levels must be of a game that has a runtime. Notes texts that the C64 cannot show in `options.findings`.
Result<c64::Release> releaseOf(std::span<const Level> levels, const WriteOptions& options);

Result<c64::Tune> readTuneAt(const QString& path, const Game& game);

QImage imageOf(const c64::Picture& picture);

}  // namespace tileproof::files
