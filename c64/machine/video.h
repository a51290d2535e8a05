#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/grid/geometry.h"

namespace tileproof::c64 {

inline constexpr Size kScreenSize{320, 200};

constexpr Point operator+(Point corner, Point offset) {
    return {corner.x + offset.x, corner.y + offset.y};
}

/// A colour from 0 to 15 for each pixel inside the border.
using Picture = Grid<std::uint8_t>;

/// As 0xRRGGBB.
inline constexpr std::array<std::uint32_t, 16> kPalette{0x000000, 0xFFFFFF, 0x813338, 0x75CEC8, 0x8E3C97, 0x56AC4D,
                                                        0x2E2C9B, 0xEDF171, 0x8E5029, 0x553800, 0xC46C71, 0x4A4A4A,
                                                        0x7B7B7B, 0xA9FF9F, 0x706DEB, 0xB2B2B2};

/// What the VIC sees.
struct VideoMemory {
    std::span<const std::uint8_t> bank;
    std::span<const std::uint8_t> registers;
    std::span<const std::uint8_t> colours;
};

/// Text or bitmap, hires or multicolour, with sprites of normal size in front.
void drawLine(const VideoMemory& memory, int y, Picture& picture);

}  // namespace tileproof::c64
