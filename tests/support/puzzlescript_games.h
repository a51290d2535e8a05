#pragma once

// Tiny PuzzleScript games, which differ only in what a test cares about.

#include "tests/support/random_levels.h"

namespace tileproof::test {

inline constexpr const char* kPush = "[ > player | a ] -> [ > player | > a ]\n";

/// Its objects are the background `.`, the player `p`, the wall `#`, and `a` to `e`. `ab` is a or b, `cd` is c or
/// d, and `g` is a and e.
struct TinyGame {
    std::string rules;
    std::string level = "p.";
    std::string wins;
    std::string prelude;
    /// Those above the background.
    std::string layers = "e\nplayer, wall, a, b\nc, d";

    [[nodiscard]] std::string source() const;
    /// Throws if the game cannot run.
    [[nodiscard]] Level firstLevel() const;
};

/// Throws if the game cannot run.
std::vector<Level> levelsOfSource(const std::string& source);

/// Of a level or a position: each cell's objects but the background, as in "player a+c .", with "/" between rows.
std::string boardOf(const Level& level);

/// Rules of any kind but those of chance, in a level that is at times wider than a word of cells. It has no errors.
TinyGame randomGame(Dice& dice);

}  // namespace tileproof::test
