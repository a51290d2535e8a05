#pragma once

#include "solver/report.h"

namespace tileproof::solver {

/// A look at every position that play can reach, hopeless ones too.
struct Survey {
    /// Cells on which something that the player steers has stood or passed.
    std::vector<Point> reached;
    /// The fewest moves to the position in play that seems nearest to a win, and what that still lacks.
    std::vector<Move> closestAttempt;
    Shortfall lack;
    /// If not, it stopped early, and more may be reached.
    bool isComplete = true;
};

/// Enough for most levels, in well under a second.
inline constexpr std::size_t kUsualPositions = 40'000;

/// The level must be playable.
Survey survey(const Level& level, std::size_t mostPositions, const std::stop_token& cancel = {});

}  // namespace tileproof::solver
