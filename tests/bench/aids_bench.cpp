// How often Make it unique mends a level, and how well the difficulty estimate agrees with authors.
// Usage: aids_bench [repair] [difficulty]

#include <fmt/format.h>

#include <QDir>
#include <QElapsedTimer>
#include <cmath>
#include <condition_variable>
#include <numeric>
#include <thread>

#include "app/files/loading.h"
#include "core/edit/edit.h"
#include "core/game/level_text.h"
#include "core/game/replay.h"
#include "solver/aids/difficulty.h"
#include "solver/aids/plans.h"
#include "solver/aids/suggest.h"
#include "solver/aids/what_if.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_levels.h"

using namespace tileproof;
using namespace tileproof::solver;
using namespace tileproof::test;

namespace {

const Brush& brushOf(const Level& level, std::string_view id) {
    return *std::ranges::find(level.game().spec().brushes, id, &Brush::id);
}

void scatter(Level& level, std::string_view id, int count, Dice& dice) {
    const Brush& brush = brushOf(level, id);
    for (int tries = 0; count > 0 && tries < 100; ++tries) {
        const Point cell = dice.cellOf(level.size());
        const bool isFree = level.stackAt(cell).empty() && level.mark(kGroundLayer, cell) != '#' &&
                            level.mark(kGroundLayer, cell) != '.';
        if (isFree && !apply(level, {Edit::Verb::Paint, &brush}, cell)) --count;
    }
}

/// A yard with holes and walls, where the Slinker must bridge a trench to get to the flag.
Level yard(Dice& dice) {
    const int trench = 4 + dice.below(3);
    const int beyond = trench + 1 + dice.below(2);
    Level level(gameCalled("slinkers"), {trench, 4 + dice.below(3)});
    for (const Point cell : level.size().cells())
        level.setMark(kGroundLayer, cell, "111111111113."[dice.below(13)]);
    scatter(level, "slinker", 1, dice);
    scatter(level, "block", 2 + dice.below(2), dice);
    scatter(level, std::array{"slippery", "beach-ball", "barrel"}[dice.below(3)], dice.below(2), dice);
    level = level.resized({beyond + 1, level.size().height});
    for (const Point cell : level.size().cells()) {
        if (cell.x >= trench) level.setMark(kGroundLayer, cell, cell.x < beyond ? '0' : '1');
    }
    std::ignore =
        apply(level, {Edit::Verb::Paint, &brushOf(level, "flag")}, {beyond, dice.below(level.size().height)});
    return level;
}

Level room(Dice& dice) {
    Level level(gameCalled("sokoban"), {7 + dice.below(3), 6 + dice.below(3)});
    level.game().editing().layGround(level);
    const int boxes = 2 + dice.below(2);
    scatter(level, "wall", 2 + dice.below(7), dice);
    for (const char* const id : {"goal", "box"}) scatter(level, id, boxes, dice);
    scatter(level, "player", 1, dice);
    return level;
}

/// Those that are `multiple`, with at least two deeds in the plan that is shown.
std::vector<Level> multiples(const std::function<std::optional<Level>()>& next, std::size_t count) {
    std::vector<Level> levels;
    for (std::optional<Level> level; levels.size() < count && (level = next());) {
        if (objectToPlaying(*level)) continue;
        const Report report = check(*level, {.budget = {.states = 300'000}, .settlesForAny = false});
        if (report.verdict == Verdict::Multiple && report.minimal && report.minimal->plan.size() >= 2)
            levels.push_back(*level);
    }
    return levels;
}

void repairAll(std::string_view name, const std::vector<Level>& levels) {
    int mended = 0;
    int whole = 0;
    double kept = 0;
    std::vector<double> seconds;
    for (const Level& level : levels) {
        std::stop_source deadline;
        const std::jthread clock([&](const std::stop_token& done) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait_for(lock, done, std::chrono::seconds(10), [] { return false; });
            deadline.request_stop();
        });
        QElapsedTimer timer;
        timer.start();
        const Report report = check(level);
        const Suggestions found =
            suggest(level, report, {8, 1, budgetForVariants(report.states, deadline.get_token())});
        seconds.push_back(static_cast<double>(timer.elapsed()) / 1000);
        if (found.ranked.empty()) {
            fmt::print(stderr, "{:.1f} s, {}\n{}\n", seconds.back(), found.whyNotKept, writeLevelText(level));
            continue;
        }
        const std::size_t longest =
            minimalPlansOf(level, report, budgetForVariants(report.states, {})).plans.front().solution.plan.size();
        const std::size_t deeds = need(found.ranked.front().report.minimal).plan.size();
        ++mended;
        whole += deeds >= longest ? 1 : 0;
        kept += std::min(1.0, static_cast<double>(deeds) / static_cast<double>(longest));
    }
    std::ranges::sort(seconds);
    fmt::print(
        "{}: mended {} of {}; {} keep the longest plan; on average {:.0f}% of its deeds; median {:.2f} s, slowest "
        "{:.1f} s\n",
        name, mended, levels.size(), whole, 100 * kept / std::max(1, mended), seconds[seconds.size() / 2],
        seconds.back());
    std::ignore = std::fflush(stdout);
}

std::vector<Level> sokobanSet(const QString& name) {
    std::vector<Level> levels;
    for (const QFileInfo& file : QDir(sokobanPath()).entryInfoList({name + "_*.sok"}))
        levels.push_back(levelAt(file.filePath()));
    return levels;
}

void benchRepair() {
    constexpr std::size_t kLevels = 50;
    Dice dice(18);
    repairAll("Slinkers yards", multiples([&] { return yard(dice); }, kLevels));
    repairAll("Sokoban rooms", multiples([&] { return room(dice); }, kLevels));
    const std::vector<Level> microban = sokobanSet("microban01");
    std::size_t next = 0;
    repairAll("Microban I",
              multiples([&] { return next < microban.size() ? std::optional(microban[next++]) : std::nullopt; },
                        kLevels));
}

/// Spearman's, between the values and their order.
double rankCorrelation(const std::vector<double>& values) {
    const double middle = static_cast<double>(values.size() - 1) / 2;
    double both = 0;
    double ofRanks = 0;
    double ofPlaces = 0;
    for (double place = -middle; const double value : values) {
        const auto below =
            static_cast<double>(std::ranges::count_if(values, [&](double other) { return other < value; }));
        const double rank = below + (static_cast<double>(std::ranges::count(values, value) - 1) / 2) - middle;
        both += rank * place;
        ofRanks += rank * rank;
        ofPlaces += place * place;
        ++place;
    }
    return ofRanks == 0 ? 0 : both / std::sqrt(ofRanks * ofPlaces);
}

/// The mean over sets that have at least five solved levels.
void correlate(std::string_view name, const std::vector<std::vector<Level>>& sets) {
    std::vector<double> correlations;
    std::size_t solved = 0;
    for (const std::vector<Level>& levels : sets) {
        std::vector<double> estimates;
        for (const Level& level : levels) {
            const auto estimate = estimateDifficulty(check(level, {.budget = {.seconds = 0.25}}));
            if (estimate) estimates.push_back(*estimate);
        }
        if (estimates.size() < 5) continue;
        solved += estimates.size();
        correlations.push_back(rankCorrelation(estimates));
    }
    fmt::print(
        "{}: {:.2f}, over {} levels in {} sets\n", name,
        std::accumulate(correlations.begin(), correlations.end(), 0.0) / static_cast<double>(correlations.size()),
        solved, correlations.size());
}

void benchDifficulty() {
    correlate("Microban I", {sokobanSet("microban01")});
    correlate("Microban II", {sokobanSet("microban02")});
    correlate("Sasquatch I to IV", {sokobanSet("sasquatch01"), sokobanSet("sasquatch02"), sokobanSet("sasquatch03"),
                                    sokobanSet("sasquatch04")});
    const QString folder = qEnvironmentVariable("TILEPROOF_PUZZLESCRIPT_GAMES");
    if (folder.isEmpty()) return;
    std::vector<std::vector<Level>> sets;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"demo-*"})) {
        sets.emplace_back();
        for (const files::Entry& entry : files::load(file.filePath(), games())) {
            if (entry.level) sets.back().push_back(*entry.level);
        }
        if (sets.back().size() < 5) sets.pop_back();
    }
    correlate("PuzzleScript's demos", sets);
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string_view> parts(argv + 1, argv + argc);
    try {
        if (parts.empty() || std::ranges::count(parts, "repair") > 0) benchRepair();
        if (parts.empty() || std::ranges::count(parts, "difficulty") > 0) benchDifficulty();
    } catch (const std::exception& fault) {
        std::ignore = std::fputs(fault.what(), stderr);
        return 1;
    }
}
