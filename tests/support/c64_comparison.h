#pragma once

#include "c64/game/program.h"

namespace tileproof::test {

/// Moves in one of a program's levels, from 0.
struct Walk {
    std::size_t level = 0;
    std::vector<Move> moves;
};

struct Agreement {
    /// Empty if the 6502 has the core's board and status after every move.
    std::string difference;
    std::size_t moves = 0;
    std::size_t wins = 0;
    /// Walks that ended as a rule had more matches than the C64's memory holds.
    std::size_t overflows = 0;
};

/// Boots the program of a designer's own game, and plays that very memory under sim65 beside the core. A walk stops
/// where its level ends.
Agreement compareWithCore(const c64::Program& program, std::span<const Level> levels, std::span<const Walk> walks);

}  // namespace tileproof::test
