#pragma once

#include <string>

#include "c64/map_data.h"

namespace tileproof::c64 {

/// Source for ca65 that assembles to `rawBytes(data)`.
std::string ca65Source(const MapData& data);

}  // namespace tileproof::c64
