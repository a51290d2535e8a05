#pragma once

// Levels as data for a 6502 program. docs/c64-data.md gives the layout, which later releases must keep.

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "c64/data/tile_numbers.h"
#include "c64/platform.h"
#include "core/game/game.h"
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
    /// What it is, for the first line of its source.
    std::string description;
    std::vector<Constant> constants;
    std::vector<Block> blocks;
};

/// With none of these set, the data is in layout 1.
struct MapOptions {
    std::optional<std::uint16_t> loadAddress;
    /// Of every label and constant.
    std::string prefix = "map";
    std::optional<TileNumbers> numbers;
    bool isByColumns = false;
    bool isRunLength = false;
    /// If set, the data is this layer of each level and nothing else.
    std::string layer;
};

/// Puts a name into Latin letters.
using Speller = std::function<std::string(std::string_view)>;

/// If there are too many, or they are not of one game.
Objection objectToPacking(std::span<const Level> levels);

/// `spell` is for the names in their listings.
Result<MapData> packLevels(std::span<const Level> levels, const MapOptions& options, const Speller& spell = {});

/// A level's bytes in layout 1, but with no title.
Bytes recordOf(const Level& level);

std::string rawBytes(const MapData& data);

}  // namespace tileproof::c64
