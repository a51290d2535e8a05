#pragma once

#include <span>

#include "c64/platform.h"

namespace tileproof::c64 {

/// Commands: 1 to 127 and so many bytes; 128 + n and a byte to be written n + 1 times; and last, 0.
Bytes runLengthCoded(std::span<const std::uint8_t> bytes);

}  // namespace tileproof::c64
