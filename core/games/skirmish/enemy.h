#pragma once

// How an enemy decides. docs/skirmish.md states it in words.

#include <optional>

#include "core/games/skirmish/state.h"

namespace tileproof::skirmish {

/// With neither, it stays.
struct Intent {
    /// A player's slot.
    std::optional<int> victim;
    std::optional<CellId> step;
};

/// A player unit must be alive.
Intent intentOf(const Field& field, const State& state, const Unit& enemy, bool isHard);

}  // namespace tileproof::skirmish
