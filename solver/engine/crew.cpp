#include "solver/engine/crew.h"

namespace tileproof::solver {
namespace {

/// What a further thread takes beside its space: its stack, and what its space caches.
constexpr std::size_t kThreadBytes = std::size_t{1} << 20U;
/// The tables of one thread's shards, while they are still empty.
constexpr std::size_t kShardsBytes = std::size_t{2} << 20U;

}  // namespace

Crew::Crew(const Level& level, std::span<const Move> played, Meter& meter, Team& team)
    : level_(level), played_(played), meter_(meter), team_(team), reserved_(meter.memory()), workers_(1) {
    addWorker(0);
    memoryUse_ = workers_.front()->space->memoryUse();
    // At least half of the memory is left for positions.
    team.shrinkTo(meter.memory().limit() / 2 / (memoryUse_.space + kThreadBytes + kShardsBytes));
    workers_.resize(team.size());
}

void Crew::reserveFor(unsigned count) {
    reserved_.growTo((count * memoryUse_.space) + ((count - 1) * kThreadBytes));
}

void Crew::addWorker(unsigned number) {
    // Setting up a space cannot be interrupted. Taking turns lets the budget end after any one of them.
    const std::scoped_lock turn(setUpMutex_);
    if (number > 0) meter_.poll();
    workers_[number] = std::make_unique<Worker>(Worker{number, level_.game().space(level_, played_), Ticker(meter_)});
}

}  // namespace tileproof::solver
