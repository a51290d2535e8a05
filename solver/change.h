#pragma once

// What has become of a level, from its report before some edit and its report after.

#include "solver/report.h"

namespace tileproof::solver {

struct Change {
    /// Unsettled: a budget ended, and nothing that was proved shows a change.
    enum class Kind : std::uint8_t { None, Unsettled, Different, Better, Worse };

    Kind kind = Kind::None;
    /// To follow the level's name, as in "can no longer be won".
    std::string text = "has not changed";

    [[nodiscard]] bool isProved() const { return kind > Kind::Unsettled; }
};

/// `isSameMap` if only the rules have changed. A shorter way is then a short cut, and not the designer's own doing.
Change changeBetween(const Report& before, const Report& after, bool isSameMap);

}  // namespace tileproof::solver
