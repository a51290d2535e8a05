#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tileproof::c64 {

/// In capitals. What the C64 has nothing like becomes '?'.
std::string capitals(std::string_view text);
/// The same, cut to the screen's width.
std::string petscii(std::string_view text);

/// Whether any sign in a text of several lines would become '?'.
bool losesLetters(std::string_view text);

/// The lines of a text in capitals, broken between words where that can be done.
std::vector<std::string> wrapped(std::string_view text, std::size_t width);

}  // namespace tileproof::c64
