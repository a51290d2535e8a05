#pragma once

#include "solver/aids/repair.h"

namespace tileproof::solver {

enum class Goal : std::uint8_t { Solvable, Unique };

/// What a level with this report should be brought to; nothing if it is there, or its verdict is not settled.
std::optional<Goal> goalFor(const Report& report);

struct Suggestions {
    /// For Goal::Unique, those that keep the most deeds come first, and of those the ones with the fewest edits.
    std::vector<Suggestion> ranked;
    /// Whether every single edit was tried and settled, and all that were found are listed.
    bool isComplete = false;
    /// Why no set of edits keeps the intended plan, or else the longest, if that was tried. A clause.
    std::string whyNotKept;
};

struct SuggestOptions {
    int mostEdits = 1;
    std::size_t mostSuggestions = 20;
    /// It is cancelled to end the whole search.
    Budget budgetForEach;
    /// A solution whose plan is to be kept, in a level that has no intended one. By default the longest that can
    /// be.
    std::optional<Solution> kept;
    /// Called whenever the list has changed.
    std::function<void(const std::vector<Suggestion>&)> onFound;
};

/// Edits after which the goal is proved met: sets of them that keep a whole plan, and single ones, the plainest
/// first. The level's intended solution, if it has one, must then win and, for Goal::Unique, be the one plan.
/// Locked cells are left alone. `report` is the level's own.
Suggestions suggest(const Level& level, const Report& report, const SuggestOptions& options);

}  // namespace tileproof::solver
