// How soon each answer comes, in levels whose shortest solution may be out of reach. A search ends once it has
// given the answers that are asked for. Each level has 4 GB.
// Usage: reach_bench solve|check SECONDS THREADS FILE[:LEVEL]...

#include <fmt/format.h>

#include <QCoreApplication>
#include <QFileInfo>

#include "app/files/loading.h"
#include "solver/prover.h"
#include "tests/support/fixtures.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

/// In seconds from the start.
struct Times {
    std::optional<double> solution;
    std::optional<double> verdict;
    std::optional<double> shortest;

    void note(const solver::Report& report) {
        using enum solver::Verdict;
        if (!solution && report.solution) solution = report.seconds;
        if (!verdict && report.verdict != Solvable && report.verdict != Unknown) verdict = report.seconds;
        if (!shortest && report.optimal) shortest = report.seconds;
    }
};

std::string textOf(std::optional<double> seconds) {
    return seconds ? fmt::format("{:.3f}", *seconds) : "-";
}

/// Gives whether it was answered.
bool measure(const QString& name, bool isCheck, solver::Budget budget) {
    const Level level =
        need(files::load(name.section(':', 0, 0), games()).at(std::max(1, name.section(':', 1).toInt()) - 1).level);
    const std::stop_source stop;
    budget.cancel = stop.get_token();
    Times times;
    const auto isAnswered = [&] { return times.verdict || (!isCheck && times.solution); };
    const solver::Options options{.budget = budget, .onInterim = [&](const solver::Report& report) {
                                      times.note(report);
                                      if (isAnswered()) stop.request_stop();
                                  }};
    const solver::Report report = isCheck ? solver::check(level, options) : solver::solve(level, options);
    times.note(report);
    fmt::print("{}\t{}\tsolution {}\tverdict {}\tshortest {}\n", QFileInfo(name).fileName().toStdString(),
               nameOf(report.verdict), textOf(times.solution), textOf(times.verdict), textOf(times.shortest));
    std::ignore = std::fflush(stdout);
    return isAnswered();
}

}  // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const solver::Budget budget{.seconds = arguments.value(2).toDouble(),
                                .bytes = std::size_t{4} << 30U,
                                .threads = std::max(1U, arguments.value(3).toUInt())};
    int answered = 0;
    try {
        for (const QString& name : arguments.mid(4))
            answered += measure(name, arguments[1] == "check", budget) ? 1 : 0;
        fmt::print("{} of {} answered\n", answered, arguments.mid(4).size());
    } catch (const std::exception& fault) {
        qCritical("%s", fault.what());
        return 1;
    }
}
