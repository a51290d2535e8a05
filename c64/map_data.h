#pragma once

// Levels as data for a 6502 program. docs/c64-data.md gives the layout, which later releases must keep.

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "c64/platform.h"
#include "core/game/level.h"
#include "core/text/diagnostic.h"

namespace tileproof::c64 {

inline constexpr std::uint8_t kLayoutVersion = 1;

/// A run of bytes with a name. The raw file and the source are both written from these, so they cannot differ.
struct Block {
    std::string label;
    std::string remark;
    Bytes bytes;
    std::size_t bytesPerLine = 16;
};

struct Constant {
    std::string name;
    int value = 0;
};

struct MapData {
    std::vector<Constant> constants;
    std::vector<Block> blocks;
};

/// A title in capitals, cut to the screen's width. What the C64 has nothing like becomes '?'.
std::string petscii(std::string_view text);

/// Puts a name into Latin letters.
using Speller = std::function<std::string(std::string_view)>;

/// The levels must be of one game. `spell` is for the names in their listings.
Result<MapData> packLevels(std::span<const Level> levels, std::optional<std::uint16_t> loadAddress,
                           const Speller& spell = {});

std::string rawBytes(const MapData& data);

}  // namespace tileproof::c64
