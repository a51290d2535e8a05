// Colony's sweep, and how each way of playing fares on the full maps. docs/colony.md says how to run it.

#include <fmt/format.h>

#include <QDir>
#include <QElapsedTimer>

#include "core/game/properties.h"
#include "solver/prover.h"
#include "tests/support/colony_players.h"
#include "tests/support/fixtures.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

std::string wordsFor(Ending ending) {
    return fmt::format("{} {}", std::array{"goes on past", "wins in", "loses in"}[static_cast<int>(ending.status)],
                       ending.turns);
}

void timeSweep(const Level& level, std::string_view name) {
    constexpr int kRounds = 100'000;
    const colony::Land land(level);
    const colony::Tiles start = colony::tilesOf(level);
    QElapsedTimer timer;
    timer.start();
    for (int round = 0; round < kRounds; ++round) {
        colony::Tiles tiles = start;
        colony::Land::Sweep(land, tiles).advanceTo(colony::kCells);
    }
    fmt::print("  a sweep {}: {:.2f} µs\n", name, static_cast<double>(timer.nsecsElapsed()) / kRounds / 1000);
}

/// A starving tile has the most to look at.
Level overrun(Level level) {
    for (const Point cell : level.size().cells()) {
        if (level.mark(colony::kTiles, cell) == colony::kHive) continue;
        level.setMark(colony::kTiles, cell, colony::kGround);
        level.setAmount(colony::kOwners, cell, colony::kPlayer);
        level.setAmount(colony::kAnts, cell, 100);
        level.setAmount(colony::kFood, cell, 0);
    }
    return level;
}

void report(const Level& level, double solverSeconds) {
    constexpr int kGames = 200;
    fmt::print("{}\n", level.property(key::kTitle));
    timeSweep(level, "at the start");
    timeSweep(overrun(level), "with ants on all 400 tiles");
    Dice dice(1);
    std::array<int, 3> endings{};
    for (int game = 0; game < kGames; ++game) ++endings[static_cast<int>(playMindlessly(level, dice).status)];
    fmt::print("  waiting {}; charging {}; spreading at random wins {} and loses {} of {}\n",
               wordsFor(playByWaiting(level)), wordsFor(playByScript(level, kCharge)), endings[1], endings[2],
               kGames);
    for (const int strength : {20, 40, 60, 80, 120})
        fmt::print("  steady play with {} {}\n", strength, wordsFor(playByScript(level, steadyPlay(strength))));
    const solver::Report found =
        solver::solve(level, {.budget = {.seconds = solverSeconds, .bytes = solver::safeMemoryBytes()}});
    fmt::print("  the solver, in {} s on one thread: {}\n", solverSeconds,
               found.solution ? fmt::format("wins in {}", found.solution->moves.size()) : "no win");
}

}  // namespace

int main(int argc, char** argv) {
    try {
        for (const QFileInfo& file : QDir(sourcePath("levels/colony")).entryInfoList({"map-*.level"}))
            report(levelAt(file.filePath()), argc > 1 ? std::stod(argv[1]) : 10);
    } catch (const std::exception& fault) {
        qCritical("%s", fault.what());
        return 1;
    }
}
