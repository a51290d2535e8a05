#pragma once

// Why a level cannot be won.

#include "solver/aids/survey.h"

namespace tileproof::solver {

struct Blame {
    std::vector<Point> cells;
    /// In sentences.
    std::string text;
};

/// For a level that is proved unsolvable. In turn it tries what the game can see for itself, taking away each
/// piece, and changing each cell. If none of these tells, it says what the closest attempt lacks.
Blame blameFor(const Level& level, const Survey& survey, const Budget& budget);

/// The cells on which the top actor of a cell would leave the level unsolvable, as far as the budget proves it.
std::vector<Point> deadCellsOf(const Level& level, Point cell, const Budget& budget);

}  // namespace tileproof::solver
