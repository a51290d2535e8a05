#include "solver/engine/worker_set.h"

namespace tileproof::solver {
namespace {

/// What a further thread takes beside its space: its stack, and what its space caches.
constexpr std::size_t kThreadBytes = std::size_t{1} << 20U;
/// The tables of one thread's shards, while they are still empty.
constexpr std::size_t kShardsBytes = std::size_t{2} << 20U;

}  // namespace

WorkerSet::WorkerSet(const Level& level, std::span<const Move> played, BudgetTracker& tracker, ThreadPool& pool,
                     SpaceKind kind)
    : level_(level),
      played_(played),
      kind_(kind),
      tracker_(tracker),
      pool_(pool),
      reserved_(tracker.memory()),
      workers_(1) {
    addWorker(0);
    memoryUse_ = workers_.front()->space->memoryUse();
    // At least half of the memory is left for positions.
    pool.shrinkTo(tracker.memory().limit() / 2 / (memoryUse_.space + kThreadBytes + kShardsBytes));
    workers_.resize(pool.size());
}

void WorkerSet::reserveFor(unsigned count) {
    reserved_.growTo((count * memoryUse_.space) + ((count - 1) * kThreadBytes));
}

void WorkerSet::addWorker(unsigned number) {
    // Setting up a space cannot be interrupted. Taking turns lets the budget end after any one of them.
    const std::scoped_lock turn(setUpMutex_);
    if (number > 0) tracker_.poll();
    const GamePlay& play = level_.game().play();
    workers_[number] = std::make_unique<Worker>(
        Worker{number, kind_ == SpaceKind::OfRules ? play.ruleSpace(level_) : play.space(level_, played_),
               BudgetPoller(tracker_)});
}

}  // namespace tileproof::solver
