#pragma once

#include "core/games/duel/table.h"

namespace tileproof::duel {

/// A side's next play by the opponent's fixed policy, which docs/duel.md states. Where its cards lie in a row
/// makes no difference.
Play nextPlay(const Table& table, const State& state, int side);

}  // namespace tileproof::duel
