#pragma once

#include "core/games/puzzlescript/compile/expansion.h"

namespace tileproof::puzzlescript {

/// Turns the expanded rules of a line into tests and changes of cells, leaving out those that can never match.
std::vector<Rule> lower(const RuleSyntax& syntax, const ExpandedLine& line, const Names& names, Program& program,
                        Messages& messages);

/// The rules that give a movement to the players.
std::vector<Rule> inputRules(Movement movement, Program& program);

}  // namespace tileproof::puzzlescript
