#pragma once

#include "app/files/formats/formats.h"
#include "c64/game/program.h"

namespace tileproof::files {

Result<std::string> writeMapBytes(std::span<const Level> levels, const WriteOptions& options);
Result<std::string> writeMapSource(std::span<const Level> levels, const WriteOptions& options);
Result<std::string> writeProgram(std::span<const Level> levels, const WriteOptions& options);
Result<std::string> writeDisk(std::span<const Level> levels, const WriteOptions& options);
/// With a demo for each level that the solver can win in time.
Result<c64::Program> programOf(std::span<const Level> levels, const WriteOptions& options);

/// A PNG of the game's own tiles, to paint over.
Result<std::string> writeTileTemplate(const Game& game);
Result<std::string> writeUnpacker(const Game& game, const WriteOptions& options);
Result<std::map<std::string, std::string>> writeCharPad(std::span<const Level> levels, const WriteOptions& options);

Losses lossesInMapData(const Level& level);
Losses lossesInProgram(const Level& level);

/// A level's program with no demo but its stored solution, which takes no search.
Result<c64::Program> quickProgram(const Level& level, const c64::Release& release);

}  // namespace tileproof::files
