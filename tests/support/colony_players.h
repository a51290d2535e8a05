#pragma once

// Ways to play Colony without the solver, by which its numbers and maps are tuned.

#include "core/games/colony/rules.h"
#include "tests/support/random_levels.h"

namespace tileproof::test {

struct Ending {
    Status status = Status::Playing;
    int turns = 0;
};

// Each plays until the game ends, or for 1,000 turns.
Ending playByWaiting(const Level& level);
/// Spreads every turn, to any tile that it can.
Ending playMindlessly(const Level& level, Dice& dice);
/// The script is in the enemy's language.
Ending playByScript(const Level& level, std::string_view script);

/// Heads for the enemy's hive with whatever it has.
inline constexpr std::string_view kCharge = "advance";
/// Settles by the food first, and moves on only in strength.
std::string steadyPlay(int strength);

}  // namespace tileproof::test
