#pragma once

#include <memory>

#include "core/space/space.h"

namespace tileproof::slinkers {

std::unique_ptr<Space> makeSpace(const Level& level, std::span<const Move> played);

}  // namespace tileproof::slinkers
