// The reasons for a verdict, and repairs, held to the plain BFS.

#include "solver/aids/explanation.h"

#include "core/game/level_text.h"
#include "core/game/replay.h"
#include "solver/aids/difficulty.h"
#include "solver/aids/repair.h"
#include "solver/aids/shape.h"
#include "tests/support/plain_bfs.h"
#include "tests/support/puzzlescript_games.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::solver;
using namespace tileproof::test;

namespace {

/// Each node with each set of deeds that some path to it has, and `allowed` lets pass. Nothing if they are too
/// many.
std::optional<std::set<std::pair<std::size_t, Deeds>>> pathsOf(const StateGraph& graph,
                                                               const std::function<bool(const Deeds&)>& allowed) {
    std::set<std::pair<std::size_t, Deeds>> seen{{0, {}}};
    for (std::vector open(seen.begin(), seen.end()); !open.empty();) {
        if (seen.size() > 5000) return std::nullopt;
        const auto [node, done] = open.back();
        open.pop_back();
        for (const StateGraph::Edge& edge : graph.nodes[node].edges) {
            Deeds more = done;
            more.insert(edge.deeds.begin(), edge.deeds.end());
            if (allowed(more) && seen.emplace(edge.to, more).second) open.emplace_back(edge.to, more);
        }
    }
    return seen;
}

bool canWinFrom(const StateGraph& graph, std::size_t start) {
    std::set<std::size_t> seen{start};
    for (std::vector open{start}; !open.empty();) {
        const StateGraph::Node& node = graph.nodes[open.back()];
        open.pop_back();
        if (node.status == Status::Won) return true;
        for (const StateGraph::Edge& edge : node.edges) {
            if (seen.insert(edge.to).second) open.push_back(edge.to);
        }
    }
    return false;
}

/// Whether some win with only the plan's deeds first does `later` no later than `earlier`.
bool canComeFirst(const StateGraph& graph, const Plan& plan, Deed later, Deed earlier) {
    // A node twice over: before `later` has come first, and after.
    std::set<std::pair<std::size_t, bool>> seen{{0, false}};
    for (std::vector open(seen.begin(), seen.end()); !open.empty();) {
        const auto [node, hasCome] = open.back();
        open.pop_back();
        if (hasCome && graph.nodes[node].status == Status::Won) return true;
        for (const auto& [to, deeds] : graph.nodes[node].edges) {
            const bool comes = hasCome || std::ranges::count(deeds, later) > 0;
            if (!Restriction{plan}.allows(deeds) || (!comes && std::ranges::count(deeds, earlier) > 0)) continue;
            if (seen.emplace(to, comes).second) open.emplace_back(to, comes);
        }
    }
    return false;
}

/// Calls `visit` with random levels of every game that have that verdict. Gives their number.
int forEachLevel(Verdict verdict,
                 const std::function<void(const Level&, const StateGraph&, const Report&)>& visit) {
    Dice dice(21);
    int count = 0;
    for (int round = 0; round < std::max(300, roundsFor(1200)) && !QTest::currentTestFailed(); ++round) {
        const Level level = randomLevel(*games().all()[round % games().all().size()], dice);
        const auto graph = plainBfs(level, 400);
        if (!graph) continue;
        const Report report = check(level);
        if (report.verdict != verdict) continue;
        ++count;
        visit(level, *graph, report);
        if (QTest::currentTestFailed()) qInfo("%s", writeLevelText(level).c_str());
    }
    return count;
}

void compareShape(const Level& level, const StateGraph& graph, const Report& report) {
    const Solution minimal = need(report.minimal);
    const std::vector<OrderedDeed> order = need(orderOf(level, minimal, {}));
    std::vector<std::set<int>> before;
    for (const auto& [told, after] : order) {
        std::set<int> all(after.begin(), after.end());
        for (const int earlier : after) all.insert(before.at(earlier).begin(), before.at(earlier).end());
        for (int other = 0; other < std::ssize(order); ++other)
            QCOMPARE(all.contains(other), !canComeFirst(graph, minimal.plan, told.deed, order[other].told.deed));
        before.push_back(all);
    }

    std::map<Deeds, bool> canWinAfter;
    for (const auto& [node, done] : need(pathsOf(graph, std::mem_fn(&Deeds::empty)))) {
        for (const auto& [to, deeds] : graph.nodes[node].edges) {
            if (!deeds.empty()) canWinAfter[{deeds.begin(), deeds.end()}] |= canWinFrom(graph, to);
        }
    }
    const Traps found = trapsOf(level, {});
    QVERIFY(found.areAll);
    // The plain BFS leaves out moves that lose at once.
    for (const Trap& trap : found.traps) {
        Deeds deeds;
        for (const ToldDeed& told : tellDeeds(level, trap.moves)) deeds.insert(told.deed);
        QVERIFY(canWinAfter.contains(deeds)
                    ? !canWinAfter.extract(deeds).mapped()
                    : played(level, textOfMoves(level, trap.moves))->status() == Status::Lost);
    }
    QCOMPARE(std::ranges::count(canWinAfter | std::views::values, false), 0);
}

std::string blameOf(const Level& level) {
    const Explanation found = explain(level, check(level), {});
    std::string text;
    for (const Point cell : found.cells) text += toText(cell) + " ";
    return text + found.text;
}

}  // namespace

class ExplanationTest : public QObject {
    Q_OBJECT

private slots:
    void theMinimalPlansAreThoseOfThePlainBfs() {
        int compared = 0;
        forEachLevel(Verdict::Multiple, [&](const Level& level, const StateGraph& graph, const Report& report) {
            const MinimalPlans found = minimalPlansOf(level, report, {});
            std::set<Deeds> listed;
            for (const auto& [solution, pieces] : found.plans) {
                const Deeds plan(solution.plan.begin(), solution.plan.end());
                QVERIFY(listed.insert(plan).second && graph.isMinimal(plan) && wins(level, solution.text));
                QVERIFY(std::ranges::includes(plan, found.shared));
            }
            QVERIFY(found.areAll || listed.size() == kMostPlans);
            // No path that wins may do without all of them.
            const auto others = pathsOf(graph, [&](const Deeds& done) {
                return std::ranges::none_of(listed,
                                            [&](const Deeds& plan) { return std::ranges::includes(done, plan); });
            });
            if (!others) return;
            const auto isWin = [&](const auto& path) { return graph.nodes[path.first].status == Status::Won; };
            QCOMPARE(found.areAll, std::ranges::none_of(*others, isWin));
            ++compared;
        });
        QVERIFY(compared >= 10);
    }

    void theOrderAndTheTrapsAreThoseOfThePlainBfs() {
        QVERIFY(forEachLevel(Verdict::Unique, compareShape) >= 10);
        QVERIFY(forEachLevel(Verdict::Multiple, compareShape) >= 10);
        for (const Level& level : {levelAt(sokobanPath("microban01_0001.sok")),
                                   TinyGame{kPush, "..p..\nea.ae", "all e on a"}.firstLevel()})
            compareShape(level, need(plainBfs(level, 100'000)), check(level));
    }

    void aRepairKeepsThePlanAndLeavesNoOther() {
        int mended = 0;
        forEachLevel(Verdict::Multiple, [&](const Level& level, const StateGraph& /*graph*/, const Report& report) {
            const Solution kept = need(report.alternative);
            const Result<Suggestion> found = repair(level, kept.moves, 8, {.states = 20'000});
            QVERIFY(found || !found.error().message.empty());
            const auto graph = found ? plainBfs(found->level, 4000) : std::nullopt;
            if (!graph) return;
            QCOMPARE(need(graph->uniquePlan()), Deeds(kept.plan.begin(), kept.plan.end()));
            QVERIFY(!found->edits.empty() && found->edits.size() <= 8);
            ++mended;
        });
        QVERIFY(mended >= 5);
    }

    void anUnsolvableLevelBlamesSomething() {
        const auto sokoban = [](const std::string& board) {
            return blameOf(levelFrom("game: sokoban\n[board]\n" + board));
        };
        const auto slinkers = [](const std::string& map) {
            return blameOf(levelFrom("game: slinkers\n[heights]\n" + map));
        };
        QCOMPARE(sokoban("#####\n#$-.#\n#-@-#\n#####"),
                 "1,1 The box at 1,1 is in a corner, so it can never be pushed to a goal.");
        CHECK_CONTAINS(sokoban("#####\n#-$-#\n#-@-#\n#-.-#\n#####"),
                       "2,1 The box at 2,1 can never be pushed to a goal");
        CHECK_CONTAINS(sokoban("########\n#.-$$-.#\n#--@---#\n########"), "3,1 4,1 The box at 3,1 is jammed");
        QCOMPARE(slinkers("1111\n[actors]\nS.KF"), "2,0 Without the barrel at 2,0 it can be won.");
        QCOMPARE(slinkers("1121\n[actors]\nS..F"), "2,0 With the ground at 2,0 one lower it can be won.");
        QCOMPARE(slinkers("1131\n[actors]\nS..F"), "2,0 With the ground at 2,0 at elevation 1 it can be won.");
        CHECK_CONTAINS(slinkers("11331\n[actors]\nS...F"),
                       "4,0 No one piece or cell was found to be at fault. In the closest");
        CHECK_CONTAINS(blameOf(TinyGame{kPush, "pa#e", "all e on a"}.firstLevel()),
                       "Without the wall at 2,0 it can be won.");
        CHECK_CONTAINS(blameOf(TinyGame{kPush, "e#ap.", "all e on a"}.firstLevel()), "1,0 Without the wall at 1,0");

        const int seen = forEachLevel(
            Verdict::Unsolvable, [](const Level& level, const StateGraph& /*graph*/, const Report& report) {
                const Explanation found = explain(level, report, {.states = 2000});
                QVERIFY(!found.text.empty() &&
                        std::ranges::all_of(found.cells, [&](Point cell) { return level.size().contains(cell); }));
                QCOMPARE(refusalOf(level, textOfMoves(level, found.survey.closestAttempt)), "");
            });
        QVERIFY(seen >= 10);
    }

    void aPieceHasDeadSquares() {
        const Level room = levelFrom("game: sokoban\n[board]\n######\n#@-$.#\n######");
        QCOMPARE(deadCellsOf(room, {3, 1}, {}), (std::vector<Point>{{1, 1}}));
        const Level trench = levelFrom("game: slinkers\n[heights]\n111011\n[actors]\n.SB..F");
        QVERIFY(std::ranges::count(deadCellsOf(trench, {2, 0}, {}), Point{0, 0}) == 1);
        QVERIFY(std::ranges::count(deadCellsOf(trench, {2, 0}, {}), Point{3, 0}) == 0);
    }

    void theCommandExplainsInJsonAndInText() {
        const Scratch scratch;
        scratch.write("open.sok", "######\n#@   #\n# $  #\n#  . #\n#    #\n######\n");
        const Json found = scratch.tileproof({"check", "open.sok", "--explain", "--json"}).lines().at(0)["explain"];
        QVERIFY(found["plans"].size() >= 2 && found["all_plans"] == true && found["unique_by"] == "pieces");
        QCOMPARE(found["plans"][0]["pieces"].dump(), R"(["box@2,2"])");
        CHECK_CONTAINS(scratch.tileproof({"check", "open.sok", "--explain"}).out,
                       "With \"unique-by: pieces\" it is unique.");
        scratch.write("stuck.sok", "#####\n#$ .#\n# @ #\n#####\n");
        QCOMPARE(scratch.tileproof({"check", "stuck.sok", "--explain", "--json"})
                     .lines()
                     .at(0)["explain"]["cells"]
                     .dump(),
                 R"(["1,1"])");
    }

    void theEstimateRisesFromAFirstLevelToAHardOne() {
        const auto estimate = [](const Level& level) { return need(estimateDifficulty(check(level))); };
        const double first = estimate(levelAt(sourcePath("levels/slinkers/01-drawbridge.level")));
        QVERIFY(first < 4 && first < estimate(levelAt(sokobanPath("microban01_0001.sok"))));
        QVERIFY(estimate(levelAt(sokobanPath("microban01_0001.sok"))) <
                estimate(levelAt(sourcePath("levels/slinkers/21-castaway.level"))));
    }
};

QTEST_GUILESS_MAIN(ExplanationTest)
#include "explanation_test.moc"
