#pragma once

// A playable game: a runtime with a pack added, laid out as in runtime/common/pack.inc.

#include <map>

#include "c64/data/map_data.h"
#include "c64/game/pack_memory.h"
#include "c64/game/release.h"
#include "c64/runtime.h"

namespace tileproof::c64 {

/// The runtime counts moves in two bytes.
inline constexpr std::size_t kMaxDemoMoves = 0xFFFF;

struct Program {
    const Runtime* runtime = nullptr;
    std::string title;
    MapData pack;
    /// The memory that the levels, texts, art and tunes take, and the most that they may.
    std::size_t bytesUsed = 0;
    std::size_t bytesAllowed = 0;
    /// The address after the last of it.
    std::size_t memoryEnd = 0;
    /// For each level.
    std::vector<std::string> passwords;

    [[nodiscard]] std::string prg() const;
    /// By relative path, the files of a folder in which `make` gives the same .prg: the runtime's, which a user may
    /// edit, and those that are made from the pack.
    [[nodiscard]] std::map<std::string, std::string> sources() const;
    [[nodiscard]] std::map<std::string, std::string> generated() const;
};

/// Where a pack's tunes may lie.
Addresses roomForTunes(const Runtime& runtime);

/// If they are not of one game, or one is not playable or passes a limit. It names the level and the limit.
Objection objectToProgram(std::span<const Level> levels);

/// A level's demo is the winning moves at its index; it has none if they are empty or missing.
Result<Program> buildProgram(const Release& release, std::span<const Level> levels,
                             std::span<const std::vector<Move>> demos);

}  // namespace tileproof::c64
