#pragma once

// The shape of a puzzle: which deeds of its plan must come before which, and which first deeds lose.

#include "core/game/narration.h"
#include "solver/report.h"

namespace tileproof::solver {

struct OrderedDeed {
    ToldDeed told;
    /// The deeds that must be done before it, by their places in the list, less those that the others imply.
    std::vector<int> after;
};

inline constexpr std::size_t kMostOrderedDeeds = 64;

/// In the order in which the solution does them. One comes after another if, in every solution with just this plan,
/// it is first done in a later move. Nothing if the plan has too many deeds, or the budget ends.
std::optional<std::vector<OrderedDeed>> orderOf(const Level& level, const Solution& minimal, const Budget& budget);

/// A first deed after which the level is proved lost, wherever the player has walked before it.
struct Trap {
    std::string text;
    /// A shortest way to make it.
    std::vector<Move> moves;
};

struct Traps {
    std::vector<Trap> traps;
    bool areAll = false;
};

Traps trapsOf(const Level& level, const Budget& budget);

struct Shape {
    std::optional<std::vector<OrderedDeed>> order;
    Traps traps;
};

}  // namespace tileproof::solver
