#pragma once

#include <vector>

#include "core/level/level.h"
#include "core/text/diagnostic.h"

namespace tileproof {

/// A level that cannot be read still has its place in its file, so that the others keep their numbers.
struct CollectedLevel {
    TextPosition where;
    Result<Level> level;
};

/// Gathers a file's levels, rejecting a file that grows past the limits.
class Collector {
public:
    void add(TextPosition where, Result<Level> level);
    std::vector<CollectedLevel> finish() { return std::move(levels_); }

private:
    std::vector<CollectedLevel> levels_;
    std::size_t cells_ = 0;
};

}  // namespace tileproof
