#pragma once

#include <memory>

#include "core/game/game.h"
#include "solver/engine/budget_tracker.h"
#include "solver/engine/thread_pool.h"

namespace tileproof::solver {

/// What one thread needs to search a level.
struct alignas(64) Worker {
    unsigned number;
    std::unique_ptr<Space> space;
    BudgetPoller poller;
    /// Not yet told to the tracker.
    std::uint64_t newStates = 0;
    std::uint64_t newSteps = 0;

    /// Calls `visit(successor)` for each successor, and gives the walks.
    template <class Visit>
    CellMask expand(Way way, const Word* key, CellMask mask, const Needs& needs, Visit visit) {
        struct Visitor final : SuccessorSink {
            Visitor(const Needs& wanted, Visit& with, Worker& of)
                : SuccessorSink(wanted), visit(with), worker(of) {}
            void add(const Successor& successor) override {
                ++worker.newSteps;
                visit(successor);
            }
            void tick() override {
                ++worker.newSteps;
                worker.poller.tick();
            }

            Visit& visit;
            Worker& worker;
        } visitor(needs, visit, *this);
        visitor.tick();
        return space->expand(way, key, mask, visitor);
    }
};

/// Which of a level's spaces is searched: `GamePlay::space`, or `GamePlay::ruleSpace`.
enum class SpaceKind : std::uint8_t { OfDeeds, OfRules };

/// A worker for each thread of a pool, all searching one level.
class WorkerSet {
public:
    /// All of these must outlive it. It shrinks the pool to the threads that the memory budget has room for.
    WorkerSet(const Level& level, std::span<const Move> played, BudgetTracker& tracker, ThreadPool& pool,
              SpaceKind kind = SpaceKind::OfDeeds);

    [[nodiscard]] BudgetTracker& tracker() const { return tracker_; }
    ThreadPool& pool() { return pool_; }
    [[nodiscard]] unsigned size() const { return static_cast<unsigned>(workers_.size()); }
    [[nodiscard]] const MemoryUse& memoryUse() const { return memoryUse_; }

    /// Counts the spaces of the first `count` workers against the memory budget. A search calls it as it starts.
    void reserveFor(unsigned count);

    /// To be called on that worker's own thread.
    Worker& worker(unsigned number, const SearchMode& mode) {
        if (!workers_[number]) addWorker(number);
        workers_[number]->space->setMode(mode);
        return *workers_[number];
    }
    /// The calling thread's.
    Space& space(const SearchMode& mode) { return *worker(0, mode).space; }

private:
    void addWorker(unsigned number);

    const Level& level_;
    std::span<const Move> played_;
    SpaceKind kind_;
    BudgetTracker& tracker_;
    ThreadPool& pool_;
    MemoryUse memoryUse_;
    Memory::Reservation reserved_;
    std::vector<std::unique_ptr<Worker>> workers_;
    std::mutex setUpMutex_;
};

}  // namespace tileproof::solver
