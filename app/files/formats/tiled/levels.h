#pragma once

// A level as a Tiled map, and back.

#include "app/files/formats/formats.h"
#include "app/files/formats/tiled/map.h"

namespace tileproof::files::tiled {

Map mapOf(const Level& level);
/// The input gives the tilesets that are in files of their own.
Level levelOf(Map map, const Input& input);

}  // namespace tileproof::files::tiled
