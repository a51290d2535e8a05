// Exports PuzzleScript games for the C64, holds each to the core under sim65, and times its turns.
// Usage: c64_bench GAME...

#include <fmt/format.h>

#include <QCoreApplication>
#include <QFileInfo>
#include <QThreadPool>
#include <mutex>
#include <random>

#include "app/files/exports/c64_options.h"
#include "app/files/loading.h"
#include "c64/puzzlescript/cell_layout.h"
#include "c64/puzzlescript/pace.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/run/moves.h"
#include "solver/prover.h"
#include "tests/support/c64_comparison.h"
#include "tests/support/fixtures.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr std::size_t kLevelsTried = 3;
constexpr int kMovesInWalk = 40;
constexpr int kMovesTimed = 11;

struct Figures {
    std::string refusal;
    Agreement agreement;
    /// Of the median turn.
    std::int64_t cycles = 0;
};

/// Some levels, spread from the first to the last.
std::set<std::size_t> sampleOf(std::size_t levels) {
    std::set<std::size_t> sample;
    for (std::size_t index = 0; index < kLevelsTried; ++index)
        sample.insert(index * (levels - 1) / (kLevelsTried - 1));
    return sample;
}

std::vector<Walk> walksIn(std::span<const Level> levels) {
    std::mt19937 random(1);
    std::vector<Walk> walks;
    for (const std::size_t level : sampleOf(levels.size())) {
        Walk& walk = walks.emplace_back(Walk{level});
        for (int count = 0; count < kMovesInWalk; ++count)
            walk.moves.push_back(random() % (random() % 8 == 0 ? puzzlescript::kMoveNames.size() : 5));
        const solver::Report report = solver::solve(levels[level], {.budget = {.seconds = 0.1}});
        if (report.solution) walks.push_back({level, report.solution->moves});
    }
    return walks;
}

Figures measure(const QString& path) {
    std::vector<Level> levels;
    for (const files::Entry& entry : files::load(path, games())) {
        if (!entry.level) return {entry.level.error().message};
        levels.push_back(*entry.level);
    }
    if (const Objection objection = c64::objectToProgram(levels)) return {*objection};
    const auto program = c64::buildProgram(need(files::releaseOf(levels, {.title = "A game"})), levels, {});
    if (!program) return {program.error().message};

    Figures figures;
    if (!c64::CellLayout(puzzlescript::compiledOf(levels.front().game()).program, levels).takesChance())
        figures.agreement = compareWithCore(*program, levels, walksIn(levels));
    std::vector<std::int64_t> times;
    for (const std::size_t level : sampleOf(levels.size()))
        std::ranges::copy(c64::timeTurns(*program, level, kMovesTimed), std::back_inserter(times));
    std::ranges::sort(times);
    // One that never came to its first move counts as slow.
    figures.cycles = times.empty() ? c64::kMostTimedFrames * c64::kPalFrameCycles : times[times.size() / 2];
    return figures;
}

}  // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::mutex mutex;
    std::vector<std::int64_t> cycles;
    Agreement all;
    int differing = 0;
    QThreadPool pool;
    for (const QString& path : QCoreApplication::arguments().mid(1)) {
        pool.start([&, path] {
            Figures figures;
            try {
                figures = measure(path);
            } catch (const std::exception& fault) {
                figures.agreement.difference = fault.what();
            }
            const std::scoped_lock lock(mutex);
            const Agreement& own = figures.agreement;
            qInfo("%s\t%s", qPrintable(QFileInfo(path).fileName()),
                  (!figures.refusal.empty()  ? "refused\t" + figures.refusal
                   : !own.difference.empty() ? "differs\t" + own.difference
                                             : fmt::format("{}\t{} overflows", figures.cycles, own.overflows))
                      .c_str());
            if (figures.refusal.empty()) cycles.push_back(figures.cycles);
            differing += own.difference.empty() ? 0 : 1;
            all = {"", all.moves + own.moves, all.wins + own.wins, all.overflows + own.overflows};
        });
    }
    pool.waitForDone();
    std::ranges::sort(cycles);
    qInfo("%zu of %d games export whole. %d differ from the core, in %zu moves with %zu wins; %zu walks overflow.",
          cycles.size(), argc - 1, differing, all.moves, all.wins, all.overflows);
    for (const std::size_t tenths : {5, 9}) {
        const std::int64_t figure = cycles.empty() ? 0 : cycles[cycles.size() * tenths / 10];
        qInfo("%zu in 10 take at most %lld cycles a turn, or %.1f PAL frames", tenths,
              static_cast<long long>(figure), static_cast<double>(figure) / c64::kPalFrameCycles);
    }
    return differing == 0 ? 0 : 1;
}
