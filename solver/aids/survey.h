#pragma once

#include "solver/report.h"

namespace tileproof::solver {

/// A look at every position that play can reach, hopeless ones too.
struct Survey {
    /// Cells on which something that the player steers has stood or passed.
    std::vector<Point> reached;
    /// Of the positions seen, those that are lost or cannot be won.
    double deadShare = 0;
    /// If not, it stopped early and both of those are too low.
    bool isComplete = true;
};

/// Enough for most levels, in well under a second.
inline constexpr std::size_t kUsualPositions = 40'000;

/// The level must be playable.
Survey survey(const Level& level, std::size_t mostPositions, const std::stop_token& cancel = {});

/// A rough guide from 1 to 10, by length, deeds and dead ends; nothing if no solution is known.
std::optional<double> estimateDifficulty(const Report& report, const Survey& survey);

}  // namespace tileproof::solver
