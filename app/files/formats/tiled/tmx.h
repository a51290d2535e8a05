#pragma once

// Tiled's XML: .tmx maps and .tsx tilesets.

#include <QByteArray>

#include "app/files/formats/tiled/map.h"

namespace tileproof::files::tiled {

Map readTmx(const QByteArray& bytes);
Tileset readTsx(const QByteArray& bytes);
Result<std::string> writeTmx(const Map& map);

}  // namespace tileproof::files::tiled
