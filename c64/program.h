#pragma once

// A playable game: a runtime with levels added, laid out as runtime/common/pack.s reads them.

#include <map>

#include "c64/map_data.h"
#include "c64/runtime.h"

namespace tileproof::c64 {

/// A demo's length is stored in two bytes.
inline constexpr std::size_t kMaxDemoMoves = 0xFFFF;

struct Program {
    const Runtime* runtime = nullptr;
    MapData pack;

    [[nodiscard]] std::string prg() const;
    /// The bytes that the runtime and the levels take in memory, and the most that they may.
    [[nodiscard]] std::size_t bytesUsed() const;
    [[nodiscard]] std::size_t bytesAllowed() const;
    /// The contents, by relative path, of a folder in which `make` gives the same .prg.
    [[nodiscard]] std::map<std::string, std::string> project() const;
};

/// A level's demo is the winning moves at its index; it has none if they are empty or missing.
/// Fails, naming the level and the limit, if one is not playable or they do not fit.
Result<Program> buildProgram(std::string_view title, std::span<const Level> levels,
                             std::span<const std::vector<Move>> demos);

}  // namespace tileproof::c64
