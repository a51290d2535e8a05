#pragma once

#include "c64/game/program.h"

namespace tileproof::c64 {

inline constexpr std::int64_t kPalFrameCycles = 312L * 63;
/// A turn is not waited for any longer.
inline constexpr int kMostTimedFrames = 300;

/// The cycles from a move of the joystick until its first turn is drawn, on a PAL machine, for up to so many random
/// moves in a level, from 0, of a designer's own game. It stops early if the level ends, or a turn takes many
/// seconds.
std::vector<std::int64_t> timeTurns(const Program& program, std::size_t level, int moves);

}  // namespace tileproof::c64
