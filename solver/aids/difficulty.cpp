#include "solver/aids/difficulty.h"

#include <cmath>

namespace tileproof::solver {

std::optional<double> estimateDifficulty(const Report& report) {
    if (!report.solution) return std::nullopt;
    const auto deeds = static_cast<double>(report.minimal.value_or(*report.solution).plan.size());
    const auto states = static_cast<double>(report.statesToSolve);
    return std::clamp((1.3 * std::log(1 + deeds)) + (0.4 * std::log(1 + states)) - 0.7, 1.0, 10.0);
}

}  // namespace tileproof::solver
