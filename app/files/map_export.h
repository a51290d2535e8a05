#pragma once

#include "app/files/formats.h"

namespace tileproof::files {

Result<std::string> writeMapBytes(std::span<const Level> levels, const WriteOptions& options);
Result<std::string> writeMapSource(std::span<const Level> levels, const WriteOptions& options);

}  // namespace tileproof::files
