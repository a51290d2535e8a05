#pragma once

#include "solver/prover.h"

namespace tileproof::solver {

struct Generated {
    /// With its solution, and a numbered title.
    Level level;
    Report report;
};

struct GenerateOptions {
    std::uint32_t seed = 1;
    unsigned threads = 1;
    std::stop_token cancel;
    /// The ids of the brushes that it may paint with. By default, `usualBrushesOf` the level.
    std::optional<std::vector<std::string>> brushes;
    std::optional<Size> size;
    int fewestDeeds = 2;
    std::optional<int> mostDeeds;
    /// Called after each attempt with their number, and the unique level that has come nearest to what was asked.
    std::function<void(int, const std::optional<Generated>&)> onProgress;
};

/// The brushes of what the level has, facing any way. A level with no piece also gets the game's staples.
std::vector<std::string> usualBrushesOf(const Level& level);

/// Mutates a playable level into tight ones, each with a plan of its own, keeping the locked cells. Unless a size
/// or a most deeds is given, they are longer than it. It goes on until `found` gives false or it is cancelled, and
/// fails if it cannot start.
///
/// All its budgets count states, not time, so the level and the options alone decide the sequence.
Result<void> generate(const Level& start, const GenerateOptions& options,
                      const std::function<bool(Generated)>& found);

}  // namespace tileproof::solver
