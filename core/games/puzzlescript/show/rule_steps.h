#pragma once

// One move, rule by rule.

#include "core/game/level.h"
#include "core/rules/rules.h"

namespace tileproof::puzzlescript {

/// How things stand after a line has fired.
struct RuleStep {
    int line = 0;
    Scene scene;
    std::vector<Point> changedCells;
    /// The cells in which something is about to move.
    std::vector<std::pair<Point, Direction>> arrows;
};

struct RuleSteps {
    /// All that fired, in the order of the source.
    std::vector<int> lines;
    /// In the order of play. A very long move has only its first few hundred.
    std::vector<RuleStep> steps;
};

/// Of the last of the moves, or of the opening turn if there are none. Only `screen` is drawn, if it is given.
RuleSteps stepsOfLastMove(const Level& level, std::span<const Move> moves, std::uint32_t seed,
                          std::optional<Area> screen = {});

}  // namespace tileproof::puzzlescript
