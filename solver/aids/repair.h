#pragma once

#include "solver/aids/single_edits.h"
#include "solver/prover.h"

namespace tileproof::solver {

/// A mended level, and the edits that make it.
struct Suggestion {
    std::vector<NamedEdit> edits;
    Level level;
    Report report;

    /// All its edits in one line.
    [[nodiscard]] std::string text() const;
};

/// A set of edits, none of them needless, after which the plan of the `kept` moves is proved the only one. If the
/// level has a `solution`, that must be these moves, and they still win; otherwise the walking between deeds may
/// change. Locked cells are left alone. The failure says why none was found.
Result<Suggestion> repair(const Level& level, std::span<const Move> kept, int mostEdits,
                          const Budget& budgetForEach);

}  // namespace tileproof::solver
