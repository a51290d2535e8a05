#pragma once

// The tileset that is made for a game: a tile for each mark of each layer, and for each actor.

#include <QImage>

#include "app/files/formats/tiled/map.h"

namespace tileproof::files::tiled {

/// The property that marks a tileset as ours. Its value is the game.
inline constexpr std::string_view kTilesetMark = "tileproof";

/// What each tile paints, by its number. A brush's id is its tile's type, as "heights 3" or "block".
std::map<Gid, Brush> tilesOf(const Game& game);

/// Its picture is named after all that it shows, so a file of that name never has to be replaced.
Tileset tilesetFor(const Level& level);
/// The level gives the cards, in a game that has them. It needs a QGuiApplication.
QImage tilesetPicture(const Level& level);

}  // namespace tileproof::files::tiled
