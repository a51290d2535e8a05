#include "core/game/properties.h"
#include "solver/prover.h"
#include "solver/requirement.h"
#include "tests/support/fixtures.h"

using namespace tileproof;
using namespace tileproof::solver;
using namespace tileproof::test;

namespace {

/// Far beyond any budget here.
Level hugeLevel() {
    return levelAt(endlessLevelPath());
}

}  // namespace

class BudgetTest : public QObject {
    Q_OBJECT

private slots:
    void eachBudgetEndsInUnknownAndIsNamed() {
        for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::AStar}) {
            for (const auto& [budget, limit] : {std::pair{Budget{.seconds = 0}, Limit::Seconds},
                                                {Budget{.states = 5000}, Limit::States},
                                                {Budget{.bytes = 1U << 20U}, Limit::Memory},
                                                {Budget{.bytes = 1}, Limit::Memory}}) {
                const Report report = check(hugeLevel(), {algorithm, budget});
                QCOMPARE(report.verdict, Verdict::Unknown);
                QCOMPARE(need(report.cutShortBy), limit);
                QVERIFY(report.lowerBound > 0 && !report.solution && !report.shortestCount && !report.idle);
                QCOMPARE(assess(hugeLevel(), report, Requirement::Solvable).outcome,
                         Compliance::Outcome::Unsettled);
            }
        }
    }

    void aCancelBetweenRoundsStopsTheSearchAtOnce() {
        const std::stop_source stop;
        std::uint64_t statesAtCancel = 0;
        const auto cancel = [&](const Progress& progress) {
            statesAtCancel = progress.states;
            if (statesAtCancel > 0) stop.request_stop();
        };
        const Report report = solve(hugeLevel(), {.budget = {.cancel = stop.get_token(), .onProgress = cancel}});
        QCOMPARE(need(report.cutShortBy), Limit::Cancelled);
        QCOMPARE(report.states, statesAtCancel);
    }

    void aCancelWithinARoundIsSeenWithinAFewSteps() {
        const std::stop_source stop;
        const BudgetTracker tracker({.cancel = stop.get_token()});
        BudgetPoller poller(tracker);
        const auto work = [&](int steps) {
            for (; steps > 0; --steps) poller.tick();
        };
        work(10'000);
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Stopped, work(128));
    }

    void aShortestSolutionIsKeptWhileItIsCounted() {
        // Under some of these budgets, the search for any solution would get a turn after A* has found its win.
        const Level level = levelFrom("game: sokoban\n[board]\n7#|#5-#|#--*#-#|#.--*-#|#@#---#|7#");
        int finished = 0;
        for (std::uint64_t states = 1; states <= 300; ++states) {
            const Report report = check(level, {Algorithm::AStar, {.states = states}});
            QVERIFY(!report.shortestCount || report.optimal);
            finished += report.shortestCount ? 1 : 0;
        }
        QVERIFY(finished > 0);
    }

    void aLongReplayCountsAgainstTheMemory() {
        const Level level = levelFrom("game: sokoban\nsolution: 20000(lr)R\n[board]\n######\n#-@$.#\n######");
        QCOMPARE(need(check(level, {.budget = {.bytes = 2U << 20U}}).cutShortBy), Limit::Memory);
        QCOMPARE(need(check(level).intended), Intended::Ok);
    }

    void whenTheShortestIsOutOfReachSomeSolutionIsStillFound() {
        const Level level = levelAt(sokobanPath("xsokoban0001.sok"));
        std::vector budgets{Budget{.states = 8'000'000}};
        for (std::size_t megabytes = 20; megabytes <= 28; ++megabytes)
            budgets.push_back({.bytes = megabytes << 20U});
        for (const Budget& budget : budgets) {
            const Report report = solve(level, {.budget = budget});
            QCOMPARE(report.verdict, Verdict::Solvable);
            QVERIFY(report.cutShortBy && !report.optimal && wins(level, need(report.solution).text));
            QVERIFY(report.lowerBound < std::ssize(need(report.solution).moves));
        }
    }

    void theIntendedSolutionStandsInWhenTheSearchIsCutShort() {
        Level level = levelFrom(
            "game: slinkers\ntools: beach-ball 3\n[heights]\n1111\n1..1\n1111\n[actors]\nS...\n....\n..F.");
        level.setProperty(key::kSolution, "E E E S S W");
        const Report report = check(level, {.budget = {.states = 3}});
        QCOMPARE(report.verdict, Verdict::Solvable);
        QVERIFY(!report.optimal && report.intended == Intended::Ok && report.lowerBound == 4);
        QCOMPARE(assess(level, report, Requirement::Solvable).outcome, Compliance::Outcome::Met);
        QCOMPARE(assess(level, report, Requirement::Unique).outcome, Compliance::Outcome::Unsettled);
    }

    void theVerdictArrivesBeforeTheIdlePiecesAndOutlastsTheirBudget() {
        const Level level = levelAt(sourcePath("levels/3-short-fuse.level"));
        std::vector<Report> interim;
        check(level, {.findIdle = true, .onInterim = [&](const Report& report) { interim.push_back(report); }});
        QCOMPARE(interim.size(), 2U);
        QVERIFY(interim[0].verdict == Verdict::Solvable && interim[1].verdict == Verdict::Unique &&
                !interim[1].idle);

        const Report report = check(level, {.budget = {.states = interim[1].states}, .findIdle = true});
        QVERIFY(report.verdict == Verdict::Unique && !report.idle);
        QCOMPARE(assess(level, report, Requirement::Tight).outcome, Compliance::Outcome::Unsettled);
    }
};

QTEST_GUILESS_MAIN(BudgetTest)
#include "budget_test.moc"
