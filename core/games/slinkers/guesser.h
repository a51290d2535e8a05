#pragma once

#include "core/games/slinkers/state.h"
#include "core/rules/space.h"

namespace tileproof::slinkers {

/// Judges a position by the floors that a Slinker would have to climb on its way to the flag, and by the tools in
/// hand.
class Guesser {
public:
    Guesser(const Board& board, const Roster& roster, CellId flag) : board_(board), roster_(roster), flag_(flag) {}

    /// `walker` is a cell of the first Slinker's area, if it has been lifted off, and `steps` its bound.
    Guess guess(const State& state, CellId walker, int steps);

private:
    /// The fewest on any route, with ice and belts taken for plain ground.
    int climbsToFlag(const State& state, CellId walker);
    void reach(CellId cell, int climbs);

    const Board& board_;
    const Roster& roster_;
    CellId flag_;
    /// By cell.
    std::vector<std::uint8_t> climbs_;
    /// By their climbs.
    std::vector<std::vector<CellId>> open_;
    std::vector<std::uint32_t> facts_;
};

}  // namespace tileproof::slinkers
