// The solver beside its peers. docs/performance.md says how to run it. Arguments name the parts to run.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <thread>

#include "app/files/disk/disk.h"
#include "app/files/loading.h"
#include "core/game/level_text.h"
#include "solver/prover.h"
#include "tests/bench/programs.h"
#include "tests/support/plain_bfs.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr double kMega = 1e6;
constexpr double kMebibyte = 1U << 20U;

QStringList filesIn(const QString& folder, const QStringList& patterns) {
    QStringList files;
    for (const QFileInfo& file : QDir(folder).entryInfoList(patterns, QDir::Files, QDir::Name))
        files << file.filePath();
    return files;
}

std::string nameOf(const QString& file) {
    return QFileInfo(file).baseName().toStdString();
}

struct Total {
    int levels = 0;
    double seconds = 0;
    double bytes = 0;
    double states = 0;

    void add(const Measure& measure) {
        ++levels;
        seconds += measure.seconds;
        bytes += measure.bytes;
        states += measure.states;
    }
};

class Bench {
public:
    void sokoban() {
        for (const char* const set : {"microban01_*.sok", "microban02_*.sok", "sasquatch0[3-5]_000?.sok"}) {
            compare(filesIn(sokobanPath(), {set}), fmt::format("{} against the baseline", set),
                    [this](const QString& file) { return programs_.baseline(file, 5); });
        }
    }

    void spin() {
        compare(filesIn(sokobanPath(), {"microban01_???[05].sok"}), "Microban I, every fifth, against SPIN",
                [this](const QString& file) { return programs_.spin(file, 20); });
    }

    void microban() {
        const QString set = "microban01_*.sok";
        const QString seconds = "8";
        std::map<std::string, std::vector<int>> levels;
        int number = 0;
        Total total;
        for (const QString& file : filesIn(sokobanPath(), {set})) {
            const Measure ours = programs_.tileproof({"solve", file, "--max-seconds", seconds});
            levels[ours.moves ? "proved shortest" : ours.report["verdict"].get<std::string>()].push_back(++number);
            total.add(ours);
        }
        fmt::print("{} at {} s a level, {:.1f} s in all\n", set.toStdString(), seconds.toStdString(),
                   total.seconds);
        for (const auto& [outcome, numbers] : levels)
            fmt::print("  {}: {} {}\n", outcome, numbers.size(),
                       numbers.size() < 50 ? numbers : std::vector<int>());
    }

    void slinkers() {
        const Measure peer = programs_.baseline(sokobanPath("microban01_0123.sok"), 20);
        fmt::print("baseline: {:.1f} M states/s\n", peer.states / peer.seconds / kMega);
        const QStringList files = filesIn(sourcePath("tests/bench/levels"), {"*.level"});
        for (const QString& file : files) {
            Measure ours = solve(file, 1);
            // The search for any solution takes its share of the time, but finds no other states.
            ours.states = static_cast<double>(solver::solve(levelAt(file), {.settlesForAny = false}).states);
            fmt::print("{}: {:.1f} M states, {:.1f} M/s, {:.2f} of the baseline's, {:.1f} bytes each\n",
                       nameOf(file), ours.states / kMega, ours.states / ours.seconds / kMega,
                       ours.states / ours.seconds / (peer.states / peer.seconds), ours.bytes / ours.states);
        }
        constexpr std::size_t kStates = 100'000;
        QElapsedTimer timer;
        timer.start();
        plainBfs(levelAt(files.front()), kStates);
        fmt::print("the tests' plain BFS: {:.3f} M states/s\n",
                   kStates / kMega / (static_cast<double>(timer.elapsed()) / 1000));
    }

    /// The exhaustive search is of the same level with its flag, in the top right corner, raised out of reach.
    void check() {
        for (const QString& file : filesIn(sourcePath("tests/bench/checks"), {"*.level"})) {
            const Measure full = programs_.tileproof({"check", file, "--threads", "1"});
            Level sealed = levelAt(file);
            sealed.game().editing().raise(sealed, {sealed.size().width - 1, 0}, 9);
            const Measure exhaustive = solve(scratch_.write("sealed.level", writeLevelText(sealed).c_str()), 1);
            fmt::print("{}: {} in {:.3f} s, {:.2f} times an exhaustive search of {:.1f} M states\n", nameOf(file),
                       full.report["verdict"].get<std::string>(), full.seconds, full.seconds / exhaustive.seconds,
                       exhaustive.states / kMega);
        }
        const Measure battle = programs_.tileproof({"check", sourcePath("levels/skirmish/standard-battle.level")});
        fmt::print("the standard battle: {} in {:.3f} s\n", battle.report["verdict"].get<std::string>(),
                   battle.seconds);
    }

    void threads() {
        for (const QString& file :
             {sourcePath("tests/bench/levels/open-yard.level"), sourcePath("tests/bench/levels/rink.level"),
              sokobanPath("microban01_0139.sok"), sokobanPath("microban01_0144.sok")}) {
            for (const char* const command : {"solve", "check"}) {
                if (file.endsWith(".level") && command == std::string("check")) continue;
                const auto best = [&](int count) {
                    return bestOfThree({command, file, "--threads", QString::number(count)}).seconds;
                };
                const double one = best(1);
                fmt::print("{} {}: {:.2f} s on one thread, {:.2f} times as fast on two\n", command, nameOf(file),
                           one, one / best(2));
            }
        }
    }

    /// The exhaustive search is of the same game with a further win condition that never holds.
    void puzzlescript() {
        const QString game = sourcePath("tests/bench/checks/crates.ps");
        const QString sealed = scratch_.write(
            "sealed.ps", need(files::readFile(game)).replace("All Target", "Some Player on Crate\nAll Target"));
        for (const char* const level : {"1", "2"}) {
            const Measure full = bestOfThree({"check", game, "--level", level, "--threads", "1"});
            const Measure one = bestOfThree({"solve", sealed, "--level", level, "--threads", "1"});
            const Measure two = bestOfThree({"solve", sealed, "--level", level, "--threads", "2"});
            fmt::print(
                "level {}: {} in {:.2f} times an exhaustive search of {:.1f} M states, at {:.2f} M/s and {:.0f} "
                "bytes each; {:.2f} times as fast on two threads\n",
                level, full.report["verdict"].get<std::string>(), full.seconds / one.seconds, one.states / kMega,
                one.states / one.seconds / kMega, one.bytes / one.states, one.seconds / two.seconds);
        }
    }

    /// Each game in a folder, by its middle level.
    static void games() {
        const QString folder = qEnvironmentVariable("TILEPROOF_PUZZLESCRIPT_GAMES");
        if (folder.isEmpty()) return;
        std::vector<std::size_t> keyBytes;
        std::vector<std::pair<double, std::string>> readings;
        for (const QString& file : filesIn(folder, {"*.txt"})) {
            QElapsedTimer timer;
            timer.start();
            const std::vector<files::Entry> entries = files::load(file, test::games());
            readings.emplace_back(static_cast<double>(timer.nsecsElapsed()) / kMega, nameOf(file));
            const Result<Level>& level = entries[entries.size() / 2].level;
            if (!level) continue;
            try {
                keyBytes.push_back(level->game().play().space(*level, {})->keyWords() * sizeof(Word));
            } catch (const Unprovable&) {
                continue;
            }
        }
        std::ranges::sort(keyBytes);
        std::ranges::sort(readings);
        fmt::print(
            "{} games: read in a median {:.1f} ms, and {} in {:.0f} ms; a position packs into a median {} "
            "bytes, and {} for 9 in 10\n",
            readings.size(), readings.at(readings.size() / 2).first, readings.back().second, readings.back().first,
            keyBytes.at(keyBytes.size() / 2), keyBytes[keyBytes.size() * 9 / 10]);
    }

    void limits() {
        const QString huge = endlessLevelPath();
        for (const int millions : {1, 10, 100}) {
            const Measure ours = solve(sourcePath("tests/bench/endless.level"), 1,
                                       {"--max-states", QString::number(millions * 1'250'000)});
            fmt::print("{:.1f} M states: {:.2f} s, {:.0f} MB\n", ours.states / kMega, ours.seconds,
                       ours.bytes / kMebibyte);
        }
        for (const int megabytes : {50, 200, 1000}) {
            const Measure ours =
                solve(huge, 2, {"--max-memory", QString::number(megabytes), "--max-seconds", "25"});
            fmt::print("--max-memory {}: peak {:.0f} MB, {}\n", megabytes, ours.bytes / kMebibyte,
                       ours.report["verdict"].get<std::string>());
        }
        for (const int milliseconds : {100, 1000, 10'000}) {
            std::jthread search([level = levelAt(huge)](const std::stop_token& cancel) {
                solver::check(level, {.budget = {.cancel = cancel, .threads = 2}});
            });
            std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
            QElapsedTimer timer;
            timer.start();
            search = {};
            fmt::print("a cancel after {} ms takes {:.1f} ms\n", milliseconds,
                       static_cast<double>(timer.nsecsElapsed()) / kMega);
        }
    }

    static void small() {
        std::vector<double> times;
        for (const QString& file :
             filesIn(sokobanPath(), {"microban0?_*.sok"}) + filesIn(sourcePath("levels"), {"*.level"})) {
            const solver::Report report =
                solver::check(levelAt(file), {.budget = {.states = 30'000, .threads = 2}});
            if (!report.cutShortBy) times.push_back(report.seconds * 1000);
        }
        std::ranges::sort(times);
        fmt::print("{} checks of under 30,000 states in all: median {:.2f} ms, slowest {:.2f} ms\n", times.size(),
                   times[times.size() / 2], times.back());
    }

private:
    [[nodiscard]] Measure bestOfThree(const QStringList& arguments) const {
        return std::ranges::min(
            {programs_.tileproof(arguments), programs_.tileproof(arguments), programs_.tileproof(arguments)}, {},
            &Measure::seconds);
    }

    [[nodiscard]] Measure solve(const QString& file, int threads, const QStringList& more = {}) const {
        return programs_.tileproof(QStringList{"solve", file, "--threads", QString::number(threads)} + more);
    }

    /// Over the levels that the peer solves, but not within 0.1 s.
    void compare(const QStringList& files, const std::string& title,
                 const std::function<Measure(const QString&)>& peer) const {
        Total theirs;
        Total ours;
        int solved = 0;
        for (const QString& file : files) {
            const Measure other = peer(file);
            solved += other.moves ? 1 : 0;
            if (!other.moves || other.seconds < 0.1) continue;
            const Measure own = solve(file, 1);
            if (own.moves != other.moves) throw std::runtime_error("the lengths differ for " + nameOf(file));
            theirs.add(other);
            ours.add(own);
        }
        fmt::print(
            "{}: it solves {} of {}, at {:.2f} M states/s. On {} levels {:.2f} s against {:.2f} s, {:.1f} times as "
            "fast, in {:.2f} of the memory\n",
            title, solved, files.size(), theirs.states / theirs.seconds / kMega, ours.levels, ours.seconds,
            theirs.seconds, theirs.seconds / ours.seconds, ours.bytes / theirs.bytes);
    }

    Programs programs_;
    Scratch scratch_;
};

void run(const QStringList& wanted) {
    Bench bench;
    const std::vector<std::pair<QString, std::function<void()>>> parts{
        {"sokoban", [&] { bench.sokoban(); }},
        {"spin", [&] { bench.spin(); }},
        {"microban", [&] { bench.microban(); }},
        {"slinkers", [&] { bench.slinkers(); }},
        {"check", [&] { bench.check(); }},
        {"threads", [&] { bench.threads(); }},
        {"limits", [&] { bench.limits(); }},
        {"small", Bench::small},
        {"puzzlescript", [&] { bench.puzzlescript(); }},
        {"games", Bench::games}};
    for (const auto& [name, part] : parts) {
        if (wanted.isEmpty() || wanted.contains(name)) part();
        std::ignore = std::fflush(stdout);
    }
}

}  // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        run(QCoreApplication::arguments().mid(1));
    } catch (const std::exception& fault) {
        qCritical("%s", fault.what());
        return 1;
    }
}
