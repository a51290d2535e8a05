#pragma once

#include "app/files/formats/formats.h"
#include "c64/program.h"

namespace tileproof::files {

Result<std::string> writeMapBytes(std::span<const Level> levels, const WriteOptions& options);
Result<std::string> writeMapSource(std::span<const Level> levels, const WriteOptions& options);
Result<std::string> writeProgram(std::span<const Level> levels, const WriteOptions& options);
Result<std::string> writeDisk(std::span<const Level> levels, const WriteOptions& options);
/// A folder that is not empty is written into only with `mayReplace`.
Result<void> writeProject(const QString& folder, std::span<const Level> levels, const WriteOptions& options,
                          bool mayReplace);

Losses lossesInMapData(const Level& level);
Losses lossesInProgram(const Level& level);

/// A level's program with no demo but its stored solution, which takes no search.
Result<c64::Program> quickProgram(const Level& level);

}  // namespace tileproof::files
