#pragma once

#include <memory>

#include "core/game/game.h"
#include "solver/engine/meter.h"
#include "solver/engine/team.h"

namespace tileproof::solver {

/// What one thread needs to search a level.
struct alignas(64) Worker {
    unsigned number;
    std::unique_ptr<Space> space;
    Ticker ticker;
    /// Not yet told to the meter.
    std::uint64_t newStates = 0;

    /// Calls `visit(exit)` for each exit, and gives the walks.
    template <class Visit>
    Spots expand(Way way, const Word* key, Spots spots, Visit visit) {
        struct Visitor final : Exits {
            Visitor(Visit& with, Ticker& watch) : visit(with), ticker(watch) {}
            void add(const Exit& exit) override { visit(exit); }
            void tick() override { ticker.tick(); }

            Visit& visit;
            Ticker& ticker;
        } visitor(visit, ticker);
        ticker.tick();
        return space->expand(way, key, spots, visitor);
    }
};

/// A worker for each thread of a pool, all searching one level.
class Crew {
public:
    /// All of these must outlive it. It shrinks the pool to the threads that the memory budget has room for.
    Crew(const Level& level, std::span<const Move> played, Meter& meter, Team& team);

    Meter& meter() { return meter_; }
    Team& team() { return team_; }
    [[nodiscard]] unsigned size() const { return static_cast<unsigned>(workers_.size()); }
    [[nodiscard]] const MemoryUse& memoryUse() const { return memoryUse_; }

    /// Counts the spaces of the first `count` workers against the memory budget. A search calls it as it starts.
    void reserveFor(unsigned count);

    /// To be called on that worker's own thread.
    Worker& worker(unsigned number, const Terms& terms) {
        if (!workers_[number]) addWorker(number);
        workers_[number]->space->follow(terms);
        return *workers_[number];
    }
    /// The calling thread's.
    Space& space(const Terms& terms) { return *worker(0, terms).space; }

private:
    void addWorker(unsigned number);

    const Level& level_;
    std::span<const Move> played_;
    Meter& meter_;
    Team& team_;
    MemoryUse memoryUse_;
    Memory::Reservation reserved_;
    std::vector<std::unique_ptr<Worker>> workers_;
    std::mutex setUpMutex_;
};

}  // namespace tileproof::solver
