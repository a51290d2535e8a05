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

/// A team at work on one level.
class Crew {
public:
    /// All of these must outlive the crew.
    Crew(const Level& level, std::span<const Move> played, Meter& meter, Team& team)
        : level_(level), played_(played), meter_(meter), team_(team), workers_(team.size()) {}

    Meter& meter() { return meter_; }
    Team& team() { return team_; }
    [[nodiscard]] unsigned size() const { return static_cast<unsigned>(workers_.size()); }

    /// On that member's own thread.
    Worker& worker(unsigned number, const Terms& terms) {
        std::unique_ptr<Worker>& worker = workers_[number];
        if (!worker)
            worker = std::make_unique<Worker>(Worker{number, level_.game().space(level_, played_), Ticker(meter_)});
        worker->space->follow(terms);
        return *worker;
    }
    /// The caller's.
    Space& space(const Terms& terms) { return *worker(0, terms).space; }

private:
    const Level& level_;
    std::span<const Move> played_;
    Meter& meter_;
    Team& team_;
    std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace tileproof::solver
