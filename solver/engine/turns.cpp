#include "solver/engine/turns.h"

#include <utility>

namespace tileproof::solver {
namespace {

/// The head start ends with the first of these.
constexpr std::uint64_t kHeadStartStates = 100'000;
constexpr double kHeadStartSeconds = 0.05;
constexpr double kHeadStartShare = 0.1;
/// Shorter turns would empty the caches too often.
constexpr double kLeastTurn = 0.001;

}  // namespace

Turns::Turns(const BudgetTracker& tracker)
    : tracker_(tracker), statesAtStart_(tracker.states()), askedAt_(tracker.effort()), startedAt_(askedAt_) {}

bool Turns::isSidesTurn(double share) {
    if (share >= 1 || tracker_.budget().favoursGuesses) return true;
    const double before = std::exchange(askedAt_, tracker_.effort());
    if (isHeadStart_) {
        isHeadStart_ = tracker_.states() < statesAtStart_ + kHeadStartStates &&
                       askedAt_ < startedAt_ + kHeadStartSeconds && tracker_.shareUsed() < kHeadStartShare;
        return false;
    }
    // States are forgotten when a search starts again.
    credit_ += std::max(0.0, askedAt_ - before) * (isSides_ ? share - 1 : share);
    isSides_ = credit_ > (isSides_ ? 0 : kLeastTurn);
    return isSides_;
}

}  // namespace tileproof::solver
