#pragma once

#include <span>

#include "core/game/game.h"

namespace tileproof {

/// Where a line of play goes, for drawing on the level.
struct Trail {
    struct Leg {
        Place from;
        Place to;
        /// From 1.
        int move = 0;
    };
    struct Stop {
        Point cell;
        int move = 0;
    };

    /// The steps of what the player steers.
    std::vector<Leg> legs;
    /// Its blows and shots, from where it stands to its target.
    std::vector<Leg> attacks;
    /// Each move that does a deed for the first time.
    std::vector<Stop> deeds;
    /// Where each move acts.
    std::vector<Point> focuses;
    /// At the start, and after each move.
    std::vector<Scene> scenes;
};

/// Ends at the first move that is refused. The level must be playable.
Trail trailOf(const Level& level, std::span<const Move> moves);

}  // namespace tileproof
