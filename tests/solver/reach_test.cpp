// Levels that a plain search drowns in. The budgets are in states, so each run is the same.

#include <thread>

#include "solver/change.h"
#include "solver/prover.h"
#include "solver/summary.h"
#include "tests/support/fixtures.h"
#include "tests/support/puzzlescript_games.h"

using namespace tileproof;
using namespace tileproof::solver;
using namespace tileproof::test;

namespace {

Level reachLevel(const QString& name) {
    return levelAt(sourcePath(QString("tests/cases/reach/%1.level").arg(name)));
}

/// Stops the search as soon as a report is enough.
Report firstReport(const Level& level, std::uint64_t states, const std::function<bool(const Report&)>& isEnough) {
    const std::stop_source stop;
    const auto onInterim = [&](const Report& report) {
        if (isEnough(report)) stop.request_stop();
    };
    return check(level, {.budget = {.states = states, .cancel = stop.get_token()}, .onInterim = onInterim});
}

Report firstVerdict(const Level& level, std::uint64_t states) {
    return firstReport(level, states, [](const Report& report) { return report.minimal.has_value(); });
}

Report firstSolution(const Level& level, std::uint64_t states) {
    return firstReport(level, states, [](const Report& report) { return report.solution.has_value(); });
}

}  // namespace

class ReachTest : public QObject {
    Q_OBJECT

private slots:
    void anOpenFloorHasItsVerdictAndLengthBeforeItsCount() {
        for (const auto& [name, moves] :
             {std::pair{"open-20x14", 32U}, {"open-20x14-tools", 32U}, {"open-12x8-tools", 18U}}) {
            const Level level = reachLevel(name);
            const Report report = firstVerdict(level, 2'000'000);
            QVERIFY2(isWonByWalking(report) && report.optimal, name);
            QCOMPARE(need(report.solution).moves.size(), moves);
        }
    }

    void aVerdictWithoutItsCountSaysNothingOfIdlePieces() {
        const Level level = reachLevel("open-20x14");
        const Report report = firstVerdict(level, 2'000'000);
        QVERIFY(report.cutShortBy && !report.shortestCount);
        QVERIFY(!std::ranges::count(particularsOf(level, report), std::string_view("Idle"), &Particular::label));
        QCOMPARE(changeBetween(report, report, true).kind, Change().kind);

        Report withoutLength = report;
        withoutLength.optimal = false;
        QCOMPARE(changeBetween(report, withoutLength, true).kind, Change::Kind::Unsettled);
    }

    void needlessToolsAndSparePiecesLeaveTheVerdictInReach_data() {
        QTest::addColumn<quint64>("states");
        QTest::newRow("spare-10x8") << 1'000'000ULL;
        QTest::newRow("tools-8x6") << 10'000'000ULL;
        if (isShortRun()) return;
        QTest::newRow("tools-18x12") << 50'000'000ULL;
        QTest::newRow("tools-20x14") << 50'000'000ULL;
    }
    void needlessToolsAndSparePiecesLeaveTheVerdictInReach() {
        QFETCH(const quint64, states);
        const Level level = reachLevel(QTest::currentDataTag());
        const Report report = firstVerdict(level, states);
        QCOMPARE(report.verdict, Verdict::Multiple);
        QVERIFY(wins(level, need(report.minimal).text) && wins(level, need(report.alternative).text));
    }

    void withNoLimitOneThreadRepeatsItselfHoweverTheClockGoes() {
        const Level level = reachLevel("tools-8x6");
        const auto run = [&](std::chrono::milliseconds pause) {
            const Report report =
                check(level, {.onInterim = [&](const Report& /*report*/) { std::this_thread::sleep_for(pause); }});
            return std::tuple(report.states, need(report.solution).text, need(report.alternative).text);
        };
        QCOMPARE(run(std::chrono::milliseconds(0)), run(std::chrono::milliseconds(300)));
    }

    void largeSokobanLevelsAreSolved() {
        for (const char* const name : {"xsokoban0004.sok", "xsokoban0009.sok", "xsokoban0021.sok"}) {
            const Level level = levelAt(sokobanPath(name));
            QVERIFY2(wins(level, need(firstSolution(level, 2'000'000).solution).text), name);
        }
    }

    void aDesignersOwnGameIsLedByItsWinConditions() {
        const Level level = TinyGame{.rules = kPush,
                                     .level =
                                         "p...........\n"
                                         "..a..a..a...\n"
                                         "............\n"
                                         "..a..#..a...\n"
                                         ".....#......\n"
                                         "..a..#......\n"
                                         ".........ee.\n"
                                         ".........ee.\n"
                                         ".........ee.",
                                     .wins = "all a on e"}
                                .firstLevel();
        QVERIFY(!solve(level, {.budget = {.states = 300'000}, .settlesForAny = false}).solution);
        QVERIFY(wins(level, need(firstSolution(level, 300'000).solution).text));
    }
};

QTEST_GUILESS_MAIN(ReachTest)
#include "reach_test.moc"
