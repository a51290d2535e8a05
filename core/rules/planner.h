#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/rules/rules.h"

namespace tileproof {

/// A game's own search for any solution. If it finds none, that proves nothing, so it may prune as it likes.
/// Planners share nothing, and may run side by side.
class Planner {
public:
    virtual ~Planner() = default;

    /// Works for about a millisecond, the same on every run. False once it has a solution or has given up.
    virtual bool advance() = 0;
    [[nodiscard]] virtual std::uint64_t states() const = 0;
    [[nodiscard]] virtual std::optional<std::vector<Move>> solution() = 0;
};

}  // namespace tileproof
