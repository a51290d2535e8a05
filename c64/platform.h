#pragma once

#include <cstdint>
#include <vector>

namespace tileproof::c64 {

using Bytes = std::vector<std::uint8_t>;

/// Where a program that starts with RUN is loaded.
inline constexpr std::uint16_t kLoadAddress = 0x0801;
/// Of the text screen.
inline constexpr int kColumns = 40;

}  // namespace tileproof::c64
