#include <fmt/format.h>

#include "solver/prover.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_levels.h"

using namespace tileproof;
using namespace tileproof::solver;
using namespace tileproof::test;

namespace {

/// The sanitizers make a search ten times slower, so a short run has smaller levels, which are shared out sooner.
Budget onThreads(unsigned threads) {
    return {.threads = threads, .shardAboveWords = isShortRun() ? 500 : Budget().shardAboveWords};
}

std::string answerOf(const Report& report) {
    return fmt::format("{} {} {}", nameOf(report.verdict), report.solution ? report.solution->moves.size() : 0,
                       need(report.shortestCount));
}

}  // namespace

class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    // Each level is large enough for its searches to be shared out.
    void theAnswerIsTheSameOnAnyNumberOfThreads_data() {
        QTest::addColumn<QString>("file");
        for (const char* const number :
             isShortRun() ? std::array{"0005", "0007", "0016"} : std::array{"0098", "0099", "0112"})
            QTest::newRow(number) << sokobanPath(QString("microban01_%1.sok").arg(number));
        QTest::newRow("battle") << sourcePath("levels/skirmish/standard-battle.level");
    }
    void theAnswerIsTheSameOnAnyNumberOfThreads() {
        QFETCH(const QString, file);
        const Level level = levelAt(file);
        const std::string alone = answerOf(check(level));
        QCOMPARE(answerOf(check(level, {Algorithm::Bfs, onThreads(2)})), alone);
        QCOMPARE(answerOf(check(level, {Algorithm::Bfs, onThreads(16)})), alone);
        QCOMPARE(answerOf(check(level, {Algorithm::AStar, onThreads(3)})), alone);
    }

    void threadsExhaustTheSameStates() {
        const Level level = levelFrom(
            "game: slinkers\n[heights]\n111119\n111111\n111111\n111111\n111111\n"
            "[actors]\nS....F\n.B..B.\n..O...\n.B....\n......");
        const Report alone = solve(level, {.settlesForAny = false});
        QCOMPARE(alone.verdict, Verdict::Unsolvable);
        for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::AStar}) {
            const Options options{.algorithm = algorithm, .budget = onThreads(4), .settlesForAny = false};
            QCOMPARE(solve(level, options).states, alone.states);
        }
    }

    void eachBudgetStopsAllThreads() {
        const Level level = levelAt(endlessLevelPath());
        for (auto [budget, limit] : {std::pair{Budget{.seconds = 0.1}, Limit::Seconds},
                                     {Budget{.states = isShortRun() ? 50'000 : 1'000'000}, Limit::States},
                                     {Budget{.bytes = 28U << 20U}, Limit::Memory}}) {
            budget.threads = 4;
            const Report report = check(level, {.budget = budget});
            QCOMPARE(report.verdict, Verdict::Unknown);
            QCOMPARE(need(report.cutShortBy), limit);
        }
    }

    void aPoolRunsEachTaskOnceAndPassesOnAFault() {
        ThreadPool pool(5);
        std::vector<int> runs(40);
        for (int round = 0; round < 200; ++round) pool.run(40, [&](unsigned, unsigned index) { ++runs[index]; });
        QCOMPARE(runs, std::vector<int>(40, 200));
        const auto fail = [](unsigned, unsigned index) {
            if (index % 7 == 0) throw Stopped(Limit::Memory);
        };
        QVERIFY_THROWS_EXCEPTION(Stopped, pool.run(40, fail));
        pool.run(40, [&](unsigned, unsigned index) { runs[index] = 0; });
        QCOMPARE(runs, std::vector<int>(40));
    }
};

QTEST_GUILESS_MAIN(ThreadsTest)
#include "threads_test.moc"
