#pragma once

#include "core/games/duel/table.h"

namespace tileproof::duel {

/// With no kind it lies face down.
Figure figureOf(const Card& card, const Kind* kind, Row row, Point cell);

}  // namespace tileproof::duel
