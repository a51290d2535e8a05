#pragma once

#include <optional>

#include <span>
#include "core/games/puzzlescript/source/lines.h"

namespace tileproof::puzzlescript {

inline constexpr std::size_t kSpriteSide = 5;
inline constexpr std::size_t kMostColours = 10;

/// Those that every palette has.
std::span<const std::string_view> colourNames();

/// How long the colour is that the cursor stands at, or 0.
std::size_t colourLengthAt(const Cursor& cursor);

/// By its name or number.
bool isPalette(std::string_view name);
/// A colour as `#rrggbb`, or nothing if it is transparent. An unknown palette is the usual one.
std::optional<std::string> hexOf(std::string_view colour, std::string_view palette);

}  // namespace tileproof::puzzlescript
