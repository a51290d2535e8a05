#pragma once

#include <string>

#include "core/game/collector.h"

namespace tileproof::sokoban {

/// A collection's text with those of its levels in that order, each with its title, notes and saved games. The
/// file's own notes stay on top. A new level is a small board with no notes.
std::string rearrangeCollection(std::string_view text, LevelOrder order);

}  // namespace tileproof::sokoban
