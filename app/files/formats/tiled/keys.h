#pragma once

// All of a level that is not on a cell, as a map's properties.

#include "core/game/game.h"

namespace tileproof::files::tiled {

std::vector<Property> propertiesOf(const Level& level);

/// Null if there is none. Names are the same in any letter case.
const Property* findProperty(const std::vector<Property>& properties, std::string_view name);
/// Sets the keys, the listing and the comments.
void readProperties(const std::vector<Property>& properties, Level& level);

}  // namespace tileproof::files::tiled
