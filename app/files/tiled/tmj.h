#pragma once

// Tiled's JSON: .tmj maps and .tsj tilesets, either of which may be called .json.

#include "app/files/json_tree.h"
#include "app/files/tiled/map.h"

namespace tileproof::files::tiled {

/// What Tiled calls the document: "map", "tileset" or, if it is not Tiled's, nothing.
std::string_view typeOf(const JsonNode& root);

Map readTmj(const JsonNode& root);
Tileset readTsj(const JsonNode& root);
std::string writeTmj(const Map& map);

}  // namespace tileproof::files::tiled
