#pragma once

#include <string_view>

#include "c64/platform.h"
#include "core/text/diagnostic.h"

namespace tileproof::c64 {

/// The runtime's 64 glyphs, from a raw character set in the order of screen codes, with a load address or without.
Result<Bytes> readFont(std::string_view file);

}  // namespace tileproof::c64
