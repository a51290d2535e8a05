#pragma once

// What MAME needs to boot a program on the free Open ROMs.

#include <array>
#include <string>
#include <string_view>

namespace tileproof::c64 {

struct RomName {
    std::string_view openRoms;
    std::string_view mame;
};

inline constexpr std::array<RomName, 3> kRoms{
    {{"basic", "901226-01.u3"}, {"kernal", "901227-03.u4"}, {"chargen", "901225-01.u5"}}};
inline constexpr std::string_view kPlaName = "906114-01.u17";

/// MAME's fuse map of the chip that decodes addresses, which Open ROMs lacks. It has no cartridge modes.
std::string plaFuses();

/// Lua that puts game.prg in memory at READY and types RUN, as MAME's own quick load is unreliable.
/// It then calls `after_boot()`, if that is defined, in a coroutine that may `wait` for frames.
std::string_view bootScript();

}  // namespace tileproof::c64
