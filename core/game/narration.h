#pragma once

// Lines of play in plain words. The level must be playable, and each ends at a move that is refused.

#include <span>

#include "core/game/game.h"

namespace tileproof {

struct ToldTurn {
    std::string text;
    /// From 1. Several plain moves that are alike make one turn, and this is the last of them.
    int move = 0;
    bool isDeed = false;
};

std::vector<ToldTurn> tellTurns(const Level& level, std::span<const Move> moves);

struct ToldDeed {
    Deed deed = 0;
    std::string text;
    /// That which first does it, from 1.
    int move = 0;
};

/// In the order first done.
std::vector<ToldDeed> tellDeeds(const Level& level, std::span<const Move> moves);

/// "block@3,4" becomes "the block at 3,4", wherever it stands in the text.
std::string withCellsInWords(std::string text);

}  // namespace tileproof
