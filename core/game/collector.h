#pragma once

#include <vector>

#include <optional>
#include <span>
#include "core/game/level.h"
#include "core/text/diagnostic.h"

namespace tileproof {

/// A level that cannot be read still has its place in its file, so that the others keep their numbers.
struct CollectedLevel {
    TextPosition where;
    Result<Level> level;
};

/// Places in a file, from 0. A new level has none.
using LevelOrder = std::span<const std::optional<std::size_t>>;

/// What the levels of one file, or of one pack, may add up to.
class Allowance {
public:
    /// Rejects the level that goes past a limit.
    void spend(TextPosition where, const Result<Level>& level);

private:
    std::size_t levels_ = 0;
    std::size_t faults_ = 0;
    std::size_t cells_ = 0;
    std::size_t actors_ = 0;
    /// Comments, keys and the lines of listings.
    std::size_t notes_ = 0;
    std::size_t keyBytes_ = 0;
};

/// Gathers a file's levels, rejecting a file that grows past the limits.
class Collector {
public:
    void add(TextPosition where, Result<Level> level);
    std::vector<CollectedLevel> finish() { return std::move(levels_); }

private:
    std::vector<CollectedLevel> levels_;
    Allowance allowance_;
};

}  // namespace tileproof
