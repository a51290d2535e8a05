#pragma once

// Tiled's JSON: .tmj maps and .tsj tilesets, either of which may be called .json.

#include "app/files/formats/json/json_document.h"
#include "app/files/formats/tiled/map.h"

namespace tileproof::files::tiled {

/// What Tiled calls the document: "map", "tileset" or, if it is not Tiled's, nothing.
std::string_view typeOf(const JsonView& root);

Map readTmj(const JsonView& root);
Tileset readTsj(const JsonView& root);
std::string writeTmj(const Map& map);

}  // namespace tileproof::files::tiled
