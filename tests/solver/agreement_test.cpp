#include <map>

#include "core/game/level_text.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "solver/prover.h"
#include "solver/search/searches.h"
#include "tests/support/fixtures.h"
#include "tests/support/plain_bfs.h"
#include "tests/support/puzzlescript_games.h"
#include "tests/support/random_levels.h"
#include "tests/support/work_limit.h"

using namespace tileproof;
using namespace tileproof::solver;
using namespace tileproof::test;

namespace {

constexpr std::size_t kMostStates = 3000;

Deeds planOf(const std::optional<Solution>& solution) {
    const Plan plan = need(solution).plan;
    return {plan.begin(), plan.end()};
}

Verdict verdictOf(const StateGraph& graph) {
    if (!graph.shortestLength()) return Verdict::Unsolvable;
    return graph.uniquePlan() ? Verdict::Unique : Verdict::Multiple;
}

void compareSolving(const Level& level, const StateGraph& graph, const Report& report) {
    QCOMPARE(report.solution.has_value(), graph.shortestLength().has_value());
    QCOMPARE(report.verdict == Verdict::Unsolvable, !report.solution);
    if (!report.solution) return;
    QCOMPARE(std::ssize(report.solution->moves), need(graph.shortestLength()));
    QVERIFY(report.optimal && wins(level, report.solution->text));
}

void compareVerdict(const Level& level, const StateGraph& graph, const Report& report) {
    QCOMPARE(report.verdict, verdictOf(graph));
    if (report.verdict == Verdict::Unsolvable) return;
    QVERIFY(graph.isMinimal(planOf(report.minimal)) && wins(level, need(report.minimal).text));
    if (report.verdict == Verdict::Unique) return;
    QVERIFY(graph.isMinimal(planOf(report.alternative)) && wins(level, need(report.alternative).text));
    QVERIFY(planOf(report.alternative) != planOf(report.minimal));
}

void compareChecking(const Level& level, const StateGraph& graph, const Report& report) {
    compareVerdict(level, graph, report);
    QCOMPARE(need(report.shortestCount), graph.shortestCount());
}

void compareIdle(const Level& level, const Report& report) {
    if (report.verdict != Verdict::Unique) return;
    for (const Offer& offer : level.game().play().offers(level)) {
        const bool isListed = std::ranges::count(need(report.idle), offer.name) == 1;
        if (objectToPlaying(offer.without)) {
            QVERIFY(!isListed);
        } else if (const auto graph = plainBfs(offer.without, kMostStates)) {
            QCOMPARE(isListed, graph->uniquePlan() == planOf(report.minimal));
        }
    }
}

/// Wanders for a while, then goes straight for a win, which makes for needless deeds.
void compareIntended(Level level, const StateGraph& graph, const Budget& budget, Dice& dice) {
    const auto session = level.game().play().session(level);
    Deeds plan;
    const auto play = [&](Move move) {
        const Turn turn = session->play(move);
        if (turn.accepted) plan.insert(turn.deeds.begin(), turn.deeds.end());
    };
    const GameSpec& spec = level.game().spec();
    const bool choosesOrders = spec.steering == Steering::Orders || spec.hasMenus();
    for (int count = 0; count < (choosesOrders ? 30 : 6); ++count) {
        const std::vector<Move> moves = everyMove(level, session->scene());
        play(choosesOrders || spec.needsItsFile ? moves[dice.below(moves.size())]
                                                : level.game().controls().walkMove(0, kDirections[dice.below(4)]));
    }
    if (session->status() == Status::Playing) {
        const Report rest = solve(session->position(), {.budget = budget});
        if (rest.solution) std::ranges::for_each(rest.solution->moves, play);
    }
    if (session->history().empty()) return;
    level.setProperty(key::kSolution, historyText(level.game(), *session));

    const Report report = check(level, {.budget = budget});
    compareChecking(level, graph, report);
    if (session->status() != Status::Won) {
        QCOMPARE(need(report.intended), Intended::Fails);
    } else if (graph.isMinimal(plan)) {
        QCOMPARE(need(report.intended), Intended::Ok);
    } else {
        QCOMPARE(need(report.intended), Intended::Bypassed);
        QVERIFY(wins(level, need(report.bypass).text));
        QVERIFY(std::ranges::includes(plan, planOf(report.bypass)) && plan != planOf(report.bypass));
    }
}

/// Whatever a search that is cut short does say must be true.
void compareCutShort(const Level& level, const StateGraph& graph, Options options, std::uint64_t states) {
    options.budget.states = states;
    const Report report = check(level, options);
    QVERIFY(report.states <= states);
    if (!report.cutShortBy) return compareChecking(level, graph, report);
    if (report.minimal) {
        compareVerdict(level, graph, report);
    } else {
        QCOMPARE(report.verdict, report.solution ? Verdict::Solvable : Verdict::Unknown);
    }
    QVERIFY(report.lowerBound <= graph.shortestLength().value_or(report.lowerBound));
    QVERIFY(!report.shortestCount || report.shortestCount == graph.shortestCount());
    if (report.optimal) compareSolving(level, graph, report);
}

/// It misses no win, although a verdict never relies on that.
void compareAnySolution(const Level& level, const StateGraph& graph, bool isSharded) {
    BudgetTracker tracker({});
    ThreadPool pool(2);
    WorkerSet workers(level, {}, tracker, pool);
    const SearchMode mode{.mayPostpone = true};
    if (workers.space(mode).startStatus() != Status::Playing) return;
    std::optional<std::vector<Move>> found;
    for (const auto search = makeAnySolution({workers, mode, isSharded}, found); search->advance();) {
    }
    QCOMPARE(found.has_value(), graph.shortestLength().has_value());
}

/// A small level is settled in the shortest search's head start, so here the other searches come first.
void compareGuessing(const Level& level, const StateGraph& graph, Budget budget, Dice& dice) {
    budget.favoursGuesses = true;
    const Report report = check(level, {.budget = budget});
    compareSolving(level, graph, report);
    compareChecking(level, graph, report);
    compareSolving(level, graph, solve(level, {.budget = budget}));
    compareCutShort(level, graph, {.budget = budget}, 1 + dice.below(report.states));
}

/// When sharded, even the smallest search is split over two threads from its first round.
void compareAll(const Level& level, const StateGraph& graph, bool isSharded, Dice& dice) {
    Budget budget = isSharded ? Budget{.threads = 2, .shardAboveWords = 0} : Budget();
    for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::AStar}) {
        const Options options{.algorithm = algorithm, .budget = budget, .findIdle = true};
        const Report report = check(level, options);
        compareSolving(level, graph, solve(level, options));
        compareSolving(level, graph, report);
        compareChecking(level, graph, report);
        if (algorithm == Algorithm::Bfs) compareIdle(level, report);
        compareCutShort(level, graph, options, 1 + dice.below(report.states));
    }
    compareAnySolution(level, graph, isSharded);
    compareGuessing(level, graph, budget, dice);
    budget.favoursGuesses = dice.below(2) == 0;
    compareIntended(level, graph, budget, dice);
}

}  // namespace

class AgreementTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isSharded");
        QTest::newRow("unsharded") << false;
        QTest::newRow("sharded") << true;
    }

    void bothAlgorithmsAgreeWithThePlainBfs_data() {
        QTest::addColumn<QString>("game");
        for (const auto& game : games().all()) {
            const std::string id(game->spec().id);
            QTest::newRow(id.c_str()) << QString::fromStdString(id);
        }
    }
    void bothAlgorithmsAgreeWithThePlainBfs() {
        QFETCH(const QString, game);
        QFETCH_GLOBAL(const bool, isSharded);
        const int levels = roundsFor(700);
        Dice levelDice(7);
        Dice dice(8);
        std::map<Verdict, int> seen;
        const auto hasSeenEnough = [&] {
            return std::ranges::all_of(std::array{Verdict::Unsolvable, Verdict::Unique, Verdict::Multiple},
                                       [&](Verdict verdict) { return seen[verdict] >= (isShortRun() ? 1 : 40); });
        };
        for (int round = 0; round < (hasSeenEnough() ? levels : 2 * levels); ++round) {
            const Level level = randomLevel(gameCalled(game.toStdString()), levelDice);
            const auto graph = plainBfs(level, kMostStates);
            if (!graph) continue;
            ++seen[verdictOf(*graph)];
            compareAll(level, *graph, isSharded, dice);
            QVERIFY2(!QTest::currentTestFailed(), writeLevelText(level).c_str());
        }
        QVERIFY(hasSeenEnough());
    }

    void randomPuzzleScriptGamesAgreeWithThePlainBfs() {
        QFETCH_GLOBAL(const bool, isSharded);
        // Enough for each verdict to come up.
        constexpr int kFewestGames = 70;
        Dice dice(12);
        std::map<Verdict, int> seen;
        for (int round = 0; round < std::max(kFewestGames, roundsFor(350)); ++round) {
            const TinyGame game = randomGame(dice);
            const Level level = game.firstLevel();
            std::optional<StateGraph> graph;
            finishesWithin(0, [&] { graph = plainBfs(level, kMostStates / 10); });
            if (!graph) continue;
            ++seen[verdictOf(*graph)];
            compareAll(level, *graph, isSharded, dice);
            QVERIFY2(!QTest::currentTestFailed(), game.source().c_str());
        }
        for (const Verdict verdict : {Verdict::Unsolvable, Verdict::Unique, Verdict::Multiple})
            QVERIFY(seen[verdict] >= (isShortRun() ? 1 : 10));
    }

    void mirroredRoomsAndRoomsOfSeveralPagesAgreeWithThePlainBfs() {
        QFETCH_GLOBAL(const bool, isSharded);
        const int levels = roundsFor(100);
        Dice dice(9);
        int solvable = 0;
        for (int round = 0; round < levels; ++round) {
            const Level level = round % 8 == 0 ? mirroredRoom(11, 1, dice)
                                               : mirroredRoom(6 + dice.below(2), 2 + dice.below(2), dice);
            const auto graph = plainBfs(level, 3 * kMostStates);
            if (!graph) continue;
            solvable += graph->shortestLength() ? 1 : 0;
            compareAll(level, *graph, isSharded, dice);
            QVERIFY2(!QTest::currentTestFailed(), writeLevelText(level).c_str());
        }
        QVERIFY(solvable >= (isShortRun() ? 1 : 20));
    }

    void sokobanLevelsThatStartSolvedAgreeWithThePlainBfs() {
        QFETCH_GLOBAL(const bool, isSharded);
        Dice dice(11);
        std::map<Verdict, int> seen;
        for (int round = 0; round < roundsFor(233); ++round) {
            // Mirrored rooms are searched from both ends, and the large ones have several pages.
            const Level level = startingSolved(round % 2 == 1    ? randomLevel(gameCalled("sokoban"), dice)
                                               : round % 16 == 0 ? mirroredRoom(11, 1, dice)
                                                                 : mirroredRoom(6 + dice.below(2), 2, dice));
            const auto graph = plainBfs(level, 3 * kMostStates);
            if (!graph || !solve(level).startsSolved) continue;
            ++seen[verdictOf(*graph)];
            QVERIFY(graph->shortestLength() != 0);
            compareAll(level, *graph, isSharded, dice);
            QVERIFY2(!QTest::currentTestFailed(), writeLevelText(level).c_str());
        }
        for (const Verdict verdict : {Verdict::Unsolvable, Verdict::Multiple})
            QVERIFY(seen[verdict] >= (isShortRun() ? 1 : 20));
    }

    void anExhaustiveSearchCountsEachPositionOfThePlainBfs() {
        QFETCH_GLOBAL(const bool, isSharded);
        const Budget budget{.states = kMostStates, .threads = isSharded ? 2U : 1U, .shardAboveWords = 0};
        Dice dice(10);
        int compared = 0;
        for (int round = 0; round < 400; ++round) {
            const Level level = crowded(randomLevel(gameCalled("slinkers"), dice), {12, 12}, dice);
            const Report report = solve(level, {.budget = budget, .settlesForAny = false});
            if (report.verdict != Verdict::Unsolvable || report.states == 1) continue;
            QCOMPARE(report.states, need(plainBfs(level, kMostStates)).nodes.size());
            ++compared;
        }
        QVERIFY(compared >= 10);
    }
};

QTEST_GUILESS_MAIN(AgreementTest)
#include "agreement_test.moc"
