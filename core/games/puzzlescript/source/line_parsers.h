#pragma once

// The parts of a source in which each line stands alone. Each function adds its line to the syntax.

#include "core/games/puzzlescript/source/syntax.h"

namespace tileproof::puzzlescript {

void parsePrelude(const Line& line, Syntax& syntax, Messages& messages);
void parseLegend(const Line& line, Syntax& syntax, Messages& messages);
void parseSound(const Line& line, Syntax& syntax, Messages& messages);
void parseLayer(const Line& line, Syntax& syntax, Messages& messages);
void parseWin(const Line& line, Syntax& syntax, Messages& messages);

/// The key of a line such as `(tileproof solution: E E N)`.
std::optional<SettingSyntax> parseKey(const Line& line, Messages& messages);

}  // namespace tileproof::puzzlescript
