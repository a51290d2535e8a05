#pragma once

// A patch is a rectangle of a level, itself a level without keys, so that it can be copied as text.

#include "core/game/game.h"
#include "core/grid/transform.h"

namespace tileproof {

/// The area must lie on the map.
Level patchOf(const Level& level, Area area);
/// Replaces whole cells; what falls off the map is left out. After an objection the level must be thrown away.
Objection paste(Level& level, const Level& patch, Point corner);
void clear(Level& level, Area area);

/// Slopes, belts and all that faces some way turn with the cells.
Level turned(const Level& patch, Orientation orientation);
Level turned(const Level& patch, Turning turning);
/// The brush that paints what this one does, turned; itself if there is none.
const Brush& turned(const GameSpec& spec, const Brush& brush, Turning turning);

}  // namespace tileproof
