#pragma once

#include <array>
#include <string>

#include "c64/data/map_data.h"

namespace tileproof::c64 {

enum class Syntax : std::uint8_t { Ca65, Acme, Tass, KickAssembler };

/// By Syntax. Each is also its name on the command line, in any letter case.
inline constexpr std::array<std::string_view, 4> kAssemblers{"ca65", "ACME", "64tass", "KickAssembler"};

/// Source that assembles to `rawBytes(data)`. It sets no origin, so that it can be included anywhere.
std::string sourceOf(const MapData& data, Syntax syntax);

/// A 6502 routine that undoes `runLengthCoded`.
std::string unpackerSource(std::string_view prefix, Syntax syntax);

}  // namespace tileproof::c64
