#pragma once

#include <memory>

#include "core/game/level.h"
#include "core/rules/space.h"

namespace tileproof::slinkers {

std::unique_ptr<Space> makeSpace(const Level& level, std::span<const Move> played);

}  // namespace tileproof::slinkers
