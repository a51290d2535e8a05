#include "solver/aids/what_if.h"

#include "core/game/properties.h"
#include "core/game/replay.h"

namespace tileproof::solver {

Outcome outcomeOf(const Report& before, const Level& edited, const Budget& budget) {
    if (objectToPlaying(edited)) return before.solution ? Outcome::Breaks : Outcome::Same;
    Level level = edited;
    level.removeProperty(key::kSolution);
    const Report after = check(level, {.budget = budget, .settlesForAny = false});
    if (after.isUnsettled()) return Outcome::Unsettled;
    if (!after.solution) return before.solution ? Outcome::Breaks : Outcome::Same;
    if (isWonByWalking(after) && before.minimal && !before.minimal->plan.empty()) return Outcome::Breaks;
    const bool wasUnique = before.verdict == Verdict::Unique && before.minimal && !before.minimal->plan.empty();
    if (!wasUnique && isProperlyUnique(after)) return Outcome::Unique;
    if (!before.solution) return Outcome::Solvable;
    if (before.verdict == Verdict::Unique && after.verdict == Verdict::Multiple) return Outcome::Multiple;
    if (after.solution->moves.size() == before.solution->moves.size()) return Outcome::Same;
    return after.solution->moves.size() > before.solution->moves.size() ? Outcome::Longer : Outcome::Shorter;
}

Budget budgetForVariants(std::uint64_t states, const std::stop_token& cancel) {
    return {.states = std::min<std::uint64_t>(30'000 + (10 * states), 3'000'000), .cancel = cancel};
}

}  // namespace tileproof::solver
