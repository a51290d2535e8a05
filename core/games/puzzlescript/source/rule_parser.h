#pragma once

#include <unordered_set>

#include "core/games/puzzlescript/source/syntax.h"

namespace tileproof::puzzlescript {

inline constexpr std::string_view kEllipsis = "...";

/// Adds a rule or a loop's mark to the syntax. It needs the game's `names`, as one may be spelt like a command.
void parseRule(const Line& line, const std::unordered_set<std::string>& names, Syntax& syntax, Messages& messages);

}  // namespace tileproof::puzzlescript
