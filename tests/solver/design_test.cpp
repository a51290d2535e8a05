// The solver's aids, and their commands.

#include "core/edit/edit.h"
#include "core/game/level_text.h"
#include "core/game/replay.h"
#include "solver/aids/suggest.h"
#include "solver/aids/survey.h"
#include "solver/aids/what_if.h"
#include "tests/support/plain_bfs.h"
#include "tests/support/random_levels.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::solver;
using namespace tileproof::test;

namespace {

constexpr const char* kTwoWays =
    "game: slinkers\nsolution: E E E E\n[heights]\n11011\n11011\n[actors]\nSB..F\n.B...";

}  // namespace

class DesignTest : public QObject {
    Q_OBJECT

private slots:
    void aSurveyFindsTheReachAndTheClosestAttempt() {
        const Survey stuck = survey(levelFrom("game: sokoban\n[board]\n#######\n#.@$--#\n#######"), 100);
        QVERIFY(stuck.isComplete);
        QVERIFY(stuck.reached == std::vector<Point>({{1, 1}, {2, 1}, {3, 1}, {4, 1}}));
        QCOMPARE(survey(levelFrom("game: slinkers\n[heights]\n11121\n[actors]\nS...F"), 100).closestAttempt.size(),
                 2U);
        QCOMPARE(survey(levelFrom("game: slinkers\n[heights]\n11112\n[surfaces]\n.~~..\n[actors]\nS...F"), 100)
                     .reached.size(),
                 4U);
        QVERIFY(!survey(levelFrom(kTwoWays), 3).isComplete);
    }

    void eachOutcomeIsNamed() {
        const auto outcome = [](const std::string& before, const std::string& after) {
            const std::string head = "game: slinkers\n[heights]\n";
            return outcomeOf(check(levelFrom(head + before)), levelFrom(head + after), {});
        };
        const std::string bridged = "11011\n[actors]\nSB..F";
        const std::string open = "111\n111\n[actors]\nS.F\n...";
        const std::string detour = "121\n111\n[actors]\nS.F\n...";
        QCOMPARE(outcome(bridged, "11011\n[actors]\nS...F"), solver::Outcome::Breaks);
        QCOMPARE(outcome("11011\n[actors]\nS...F", bridged), solver::Outcome::Unique);
        QCOMPARE(outcome("11011\n[actors]\nS...F", "11111\n[actors]\nS...F"), solver::Outcome::Solvable);
        QCOMPARE(outcome(bridged, "11011\n11011\n[actors]\nSB..F\n.B..."), solver::Outcome::Multiple);
        QCOMPARE(outcome(bridged, "11111\n[actors]\nS...F"), solver::Outcome::Breaks);
        QCOMPARE(outcome(open, detour), solver::Outcome::Longer);
        QCOMPARE(outcome(detour, open), solver::Outcome::Shorter);
        QCOMPARE(outcome(open, "111\n121\n[actors]\nS.F\n..."), solver::Outcome::Same);
        QCOMPARE(outcomeOf({}, levelFrom(kTwoWays), {.states = 2}), solver::Outcome::Unsettled);
    }

    void noSuggestionLeavesASokobanLevelSolvedAtTheStart() {
        // With a goal painted under it, the box could be pushed off and back.
        const Level level = levelFrom("game: sokoban\n[board]\n#######\n#@-$--#\n#-----#\n#.----#\n#######");
        const std::vector<Suggestion> found = suggest(level, check(level), {.mostSuggestions = 1000}).ranked;
        QVERIFY(!found.empty() &&
                std::ranges::none_of(found, [](const Suggestion& one) { return one.report.startsSolved; }));
    }

    void aContinuationIsAsShortAsASolutionOfThePosition() {
        Dice dice(5);
        int hopeless = 0;
        for (int round = 0; round < 300; ++round) {
            const Level level =
                randomLevel(levelFrom(round % 2 == 0 ? kTwoWays : "game: sokoban\n[board]\n#").game(), dice);
            const auto session = level.game().play().session(level);
            std::vector<Move> moves;
            for (int count = 0; count < 8; ++count) {
                const Move move = level.game().controls().walkMove(0, kDirections[dice.below(4)]);
                if (session->play(move).accepted) moves.push_back(move);
            }
            const auto graph =
                session->status() == Status::Playing ? plainBfs(session->position(), 2000) : std::nullopt;
            if (!graph) continue;
            const Continuation found = continueFrom(level, moves, {});
            QCOMPARE(found.moves ? std::ssize(*found.moves) : -1, graph->shortestLength().value_or(-1));
            hopeless += found.moves ? 0 : 1;
        }
        QVERIFY(hopeless > 20);
    }

    void everySuggestionIsOneEditThatMakesTheIntendedWayTheOnlyWay() {
        const Scratch scratch;
        scratch.write("a.level", QByteArray("locked: 1,1\n") + kTwoWays);
        const Json line =
            scratch.tileproof({"suggest", "a.level", "--json", "--count", "500", "--max-seconds", "400"})
                .lines()
                .at(0);
        QCOMPARE(line["goal"].get<std::string>(), "unique");
        QVERIFY(line["complete"] == true && line["suggestions"].size() == 4);
        for (const Json& suggestion : line["suggestions"]) {
            const Level level = levelFrom(suggestion["text"].get<std::string>());
            const std::vector<Point> cells = differingCells(levelFrom(kTwoWays), level);
            QVERIFY(cells.size() <= 2 && std::ranges::count(cells, Point{1, 1}) == 0);
            QVERIFY(wins(level, "E E E E") && !need(need(plainBfs(level, 100'000)).uniquePlan()).empty());
        }
        scratch.write("b.level", "game: slinkers\n[heights]\n121\n[actors]\nS.F");
        CHECK_CONTAINS(scratch.tileproof({"suggest", "b.level"}).out, "Lower at 1,0");
        CHECK_CONTAINS(scratch.tileproof({"suggest", sourcePath("levels/2-thin-ice.level")}).out,
                       "nothing to mend");
    }

    void aSetOfEditsKeepsTheLongestPlanAndSaysWhyIfItCannot() {
        const Scratch scratch;
        // The top block needs three pushes, and each of the others one.
        const QByteArray map =
            "game: "
            "slinkers\n[heights]\n1111011\n1111011\n1111011\n1111011\n[actors]\nSB....F\n...B...\n...B...\n...B...";
        scratch.write("a.level", "solution: E E E E E E\n" + map);
        const auto run = [&](const QString& file, const QString& most) {
            return scratch
                .tileproof({"suggest", file, "--json", "--count", "1", "--max-edits", most, "--max-seconds", "400"})
                .lines()
                .at(0);
        };
        const Json best = run("a.level", "8")["suggestions"].at(0);
        QVERIFY(best["deeds"] == 3 && best["edits"].size() > 2 && best["verdict"] == "unique");
        QVERIFY(wins(levelFrom(best["text"].get<std::string>()), "E E E E E E"));
        QCOMPARE(run("a.level", "2")["reason"].get<std::string>(),
                 "to stop the other ways seems to take more than 2 edits");
        scratch.write("b.level", map);
        QVERIFY(run("b.level", "8")["suggestions"].at(0)["deeds"] >= 3);
    }

    void generateKeepsToItsBrushesSizeAndDeeds() {
        const Scratch scratch;
        scratch.write("s.level", "game: slinkers\n[heights]\n1101\n1101\n1101\n[actors]\nSB.F\n....\n....");
        QCOMPARE(scratch
                     .tileproof({"generate", "s.level", "--count", "2", "--size", "5x4", "--deeds", "3-4",
                                 "--max-seconds", "400", "-o", "made"})
                     .status,
                 0);
        QCOMPARE(scratch.tileproof({"check", "made", "--require", "tight"}).status, 0);
        for (const Level& level : levelsAt(scratch.path("made"))) {
            const std::size_t deeds = need(check(level).minimal).plan.size();
            QVERIFY(level.size() == Size(5, 4) && deeds >= 3 && deeds <= 4 &&
                    !writeLevelText(level).contains("[surfaces]"));
            for (const Actor& actor : level.actors())
                QVERIFY(level.game().spec().actors[actor.type].name == "block" || actor.type < 2);
        }
        const auto refused = scratch.tileproof({"generate", "s.level", "--use", "block,dragon", "-o", "made"});
        QVERIFY(refused.status == 2 && refused.errors.contains("no piece or surface called 'dragon'"));
    }

    void editsThatLeaveJustAWalkAreSuggestedLast() {
        const Scratch scratch;
        scratch.write("a.level", "game: slinkers\n[heights]\n11011\n[actors]\nS...F");
        const Json found =
            scratch.tileproof({"suggest", "a.level", "--json", "--count", "500"}).lines().at(0)["suggestions"];
        const auto hasDeeds = [](const Json& suggestion) { return suggestion["deeds"] != 0; };
        QVERIFY(hasDeeds(found.front()) && !hasDeeds(found.back()));
        QVERIFY(std::is_partitioned(found.begin(), found.end(), hasDeeds));
        // Any kind of tile would fill the gap, and once is enough to say so.
        QVERIFY(found.dump().contains("Raise at 2,0") && !found.dump().contains("Track at 2,0"));
    }

    void howFarPlayHasComeIsNoSettingToSuggest() {
        const Scratch scratch;
        // The enemy throws its ants away in turn 2, so starting the script there would do as well as a turn more.
        scratch.write("a.level",
                      "game: colony\nturn-limit: 2\n[tiles]\nHH.\n[owners]\n1 2 3\n[ants]\n20 30 200\n"
                      "[script]\nturn 2: spread 2,0");
        const std::string found =
            scratch.tileproof({"suggest", "a.level", "--json", "--count", "500"}).lines().at(0).dump();
        QVERIFY(found.contains("Set turn-limit to 3") && !found.contains("Set turn to"));
    }

    void aSeedFixesTheSequenceOfLongerUniqueLevelsThatKeepLockedCells() {
        const Scratch scratch;
        const Level start =
            levelAt(scratch.write("s.level",
                                  "game: slinkers\nlocked: 0,0 4,3 2,1\n[heights]\n11111\n11111\n11111\n11111\n"
                                  "[actors]\nS....\n.....\n.....\n....F"));
        const auto generate = [&](const QString& folder, const QStringList& more) {
            return scratch
                .tileproof(QStringList{"generate", "s.level", "--max-seconds", "400", "-o", folder} + more)
                .status;
        };
        QCOMPARE(generate("three", {"--count", "3", "--seed", "7"}), 0);
        QCOMPARE(generate("one", {"--count", "1", "--seed", "7", "--threads", "1"}), 0);
        QCOMPARE(scratch.read("one/s-7-1.level"), scratch.read("three/s-7-1.level"));
        std::set<Deeds> plans;
        for (const char* const name : {"three/s-7-1.level", "three/s-7-2.level", "three/s-7-3.level"}) {
            const Level level = levelAt(scratch.path(name));
            const StateGraph graph = need(plainBfs(level, 100'000));
            QVERIFY(need(graph.uniquePlan()).size() >= 2 && graph.shortestLength() > 7 &&
                    wins(level, level.property("solution")));
            for (const Point cell : {Point{0, 0}, Point{4, 3}, Point{2, 1}})
                QVERIFY(areAlike(start, cell, level, cell));
            plans.insert(need(graph.uniquePlan()));
        }
        QCOMPARE(plans.size(), 3U);

        scratch.write("one/s-7-1.level", "mine");
        QCOMPARE(generate("one", {"--count", "1", "--seed", "7"}), 2);
        QCOMPARE(scratch.read("one/s-7-1.level"), "mine");
        scratch.write("t.level", "game: slinkers\n[heights]\n11\n[actors]\nSF");
        QCOMPARE(scratch.tileproof({"generate", "t.level", "--count", "999", "--max-seconds", "0.3", "-o", "none"})
                     .status,
                 3);
    }
};

QTEST_GUILESS_MAIN(DesignTest)
#include "design_test.moc"
