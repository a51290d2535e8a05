#pragma once

#include <random>

#include "core/game/game.h"

namespace tileproof::test {

/// How many random levels a test tries: the usual number, scaled by TILEPROOF_RANDOM_LEVELS / 700. The variable
/// makes a longer run for hunting faults, or a shorter one for the sanitizers.
int roundsFor(int usual);
bool isShortRun();

class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    /// From 0 to `count` - 1, the same with every standard library.
    int below(std::size_t count) { return static_cast<int>(engine_() % count); }
    Point cellOf(Size size) { return size.pointAt(below(size.area())); }

private:
    std::mt19937 engine_;
};

/// Uses one of the editor's tools on some cell.
void editAtRandom(Level& level, Dice& dice);

/// A small, playable level, in any grain.
Level randomLevel(const Game& game, Dice& dice);

/// A square Sokoban room whose walls and goals are the same in some mirror or turn.
Level mirroredRoom(int side, int boxes, Dice& dice);

/// A Sokoban level with its boxes moved onto its goals, so that it has to be disturbed and restored.
Level startingSolved(Level level);

/// A playable level like a small one, but often larger, and too crowded to search.
Level crowded(Level level, Size largest, Dice& dice);

}  // namespace tileproof::test
