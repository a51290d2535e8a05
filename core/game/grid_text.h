#pragma once

// The reading and writing of grids in a level file, which games share.

#include "core/game/level.h"
#include "core/text/sections.h"

namespace tileproof {

/// Rejects a size that the game does not allow.
void requireAllowedSize(const Game& game, Size size, TextPosition where);
/// The size of a grid section, going by its first row.
Size measureGrid(const Game& game, const Section& section);
/// Reads a grid of `marks`, in either letter case.
Grid<char> readGrid(const Section& section, Size size, std::string_view marks);
TextPosition positionOf(const Section& section, Point cell);

void readLayer(const Section& section, int layer, Level& level);
/// A level from a section for each layer, of which only the first is required. Rejects a section that is neither
/// one of those nor among `others`, which are left to the caller.
Level readLayerSections(const Game& game, std::span<const Section> sections, TextPosition end,
                        std::initializer_list<std::string_view> others);
/// Puts an actor on top of its stack, unless the game objects.
void readActor(Actor actor, TextPosition where, Level& level);

std::vector<std::string> rowsOf(const Grid<char>& grid);
std::vector<std::string> rowsOf(const Level& level, int layer);
bool isBlank(const Level& level, int layer);
/// The first layer, and each other that is not blank.
std::vector<WrittenSection> writeLayerSections(const Level& level);

}  // namespace tileproof
