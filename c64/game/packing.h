#pragma once

#include <span>

#include "c64/platform.h"

namespace tileproof::c64 {

/// Copies and plain bytes, from which `unpack`, in runtime/common/unpack.s, makes these.
Bytes packed(std::span<const std::uint8_t> bytes);

}  // namespace tileproof::c64
