#pragma once

// A report's particulars as labelled lines, for the command line and the HTML report.

#include "solver/report.h"

namespace tileproof::solver {

struct Particular {
    /// Empty if it goes on from the one before.
    std::string_view label;
    std::string text;
    /// It gives away how to win.
    bool spoils = false;
};

std::vector<Particular> particularsOf(const Level& level, const Report& report);

}  // namespace tileproof::solver
