#pragma once

// What a pack holds besides its levels, on the way to an export.

#include "app/files/formats/json/pack.h"

namespace tileproof::files {

/// `path` is the pack's. Its About text may be in a file beside it.
C64Options c64OptionsOf(const QString& path, const PackOutline& outline);

/// The files that the options name.
QStringList filesOf(const C64Options& options);

enum class Keeps : std::uint8_t { Levels, Game };

/// What is dropped by an export that keeps only the levels, or by a C64 game.
Losses lossesOfPack(const QString& path, const PackOutline& outline, Keeps keeps);

}  // namespace tileproof::files
