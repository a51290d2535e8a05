#pragma once

#include "core/games/puzzlescript/search/bit_machine.h"

namespace tileproof::puzzlescript {

/// A rough distance from the machine's board to a win, from what the win conditions still lack.
int guessDistance(const BitProgram& program, const BitMachine& machine);

}  // namespace tileproof::puzzlescript
