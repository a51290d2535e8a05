#include <fmt/format.h>

#include <set>

#include "app/files/disk/disk.h"
#include "app/files/loading.h"
#include "solver/prover.h"
#include "solver/requirement.h"
#include "solver/wording.h"
#include "tests/support/fixtures.h"

using namespace tileproof;
using namespace tileproof::solver;
using namespace tileproof::test;

class KnownAnswersTest : public QObject {
    Q_OBJECT

private slots:
    void judgesEachCase_data() {
        addCaseRows({"slinkers-check.jsonl", "slinkers-analysis.jsonl", "skirmish-check.jsonl"});
    }
    void judgesEachCase() {
        Json expected = currentCase();
        const Level level = levelFrom(expected["level"].get<std::string>());
        for (const char* const key : {"name", "level", "solution", "exit"}) expected.erase(key);
        for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::AStar}) {
            Report report = check(level, {.algorithm = algorithm, .findIdle = expected.contains("idle")});
            Json found{{"verdict", nameOf(report.verdict)}, {"shortest_count", need(report.shortestCount)}};
            if (report.solution) found["moves"] = report.solution->moves.size();
            if (report.minimal) found["deeds"] = report.minimal->plan.size();
            if (report.intended) found["intended"] = nameOf(*report.intended);
            if (report.idle) found["idle"] = std::set(report.idle->begin(), report.idle->end());
            for (const auto& field : expected.items()) QCOMPARE(found[field.key()].dump(), field.value().dump());
            for (const auto& shown : {report.solution, report.minimal, report.alternative, report.bypass}) {
                QVERIFY(!shown || wins(level, shown->text));
            }
        }
    }

    // The levels without a known verdict are the slow ones.
    void agreesOnEachMicrobanLevelWithAKnownVerdict() {
        const QByteArray table = need(files::readFile(sourcePath("tests/cases/microban01.tsv")));
        int checked = 0;
        for (const QString& line : QString(table).split('\n', Qt::SkipEmptyParts).mid(1)) {
            if (line.endsWith('\t')) continue;
            const std::string file = line.section('\t', 0, 0).toStdString();
            const Algorithm algorithm = ++checked % 2 == 0 ? Algorithm::Bfs : Algorithm::AStar;
            const Report report = check(levelAt(sokobanPath(file.c_str())), {algorithm});
            QCOMPARE(fmt::format("{}\t{}\t{}\t{}", file, need(report.solution).moves.size(),
                                 need(report.shortestCount), nameOf(report.verdict)),
                     line.toStdString());
        }
        QCOMPARE(checked, 135);
    }

    void findsEachKnownMicrobanLength() {
        const QByteArray table = need(files::readFile(sourcePath("tests/cases/microban01.tsv")));
        int solved = 0;
        for (const QString& line : QString(table).split('\n', Qt::SkipEmptyParts).mid(1)) {
            if (line.section('\t', 1, 1).isEmpty()) continue;
            const Report report = solve(levelAt(sokobanPath(line.section('\t', 0, 0))), {.budget = {.threads = 2}});
            QCOMPARE(need(report.solution).moves.size(), line.section('\t', 1, 1).toUInt());
            ++solved;
        }
        QCOMPARE(solved, 150);
    }

    void theBundledLevelsAreTight() {
        const auto entries = files::load(sourcePath("levels/starter-pack.json"), games());
        QCOMPARE(entries.size(), 5U);
        for (const files::Entry& entry : entries) {
            const Level level = need(entry.level);
            const Report report = check(level, {.findIdle = true});
            QCOMPARE(assess(level, report, Requirement::Tight).reason, "");
            QCOMPARE(need(report.intended), Intended::Ok);
        }
    }

    void theStandardBattleHasItsKnownAnswer() {
        for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::AStar}) {
            const Report report = check(levelAt(sourcePath("levels/skirmish/standard-battle.level")),
                                        {algorithm, {.states = 2'000'000}});
            QCOMPARE(report.verdict, Verdict::Multiple);
            QCOMPARE(need(report.solution).moves.size(), 12U);
            QCOMPARE(need(report.shortestCount), 256U);
        }
    }

    void theEightPuzzlesAreTightAndUseEveryOption() {
        std::string all;
        int puzzles = 0;
        for (const files::Entry& entry : files::load(sourcePath("levels/skirmish/pack.json"), games())) {
            const Level level = need(entry.level);
            if (level.property("turn-limit").empty()) continue;
            const Report report = check(level, {.findIdle = true});
            QCOMPARE(assess(level, report, Requirement::Tight).reason, "");
            QCOMPARE(std::to_string(need(report.solution).moves.size()), std::string(level.property("turn-limit")));
            all += entry.nativeBytes.toStdString();
            for (const Actor& actor : level.actors()) all += " " + level.game().spec().actors[actor.type].name;
            ++puzzles;
        }
        QCOMPARE(puzzles, 8);
        for (const char* const use :
             {"diagonal: yes", "defend@", "heal@", "player-archer", "enemy-archer", "wave2", "difficulty: hard"})
            QVERIFY2(all.contains(use), use);
    }

    void thePuzzlesOfColonyAndDuelAreUniqueAndLongEnough() {
        for (const auto& [pack, deeds] :
             {std::pair{"levels/colony/pack.json", 4U}, {"levels/duel/pack.json", 5U}}) {
            const std::vector<files::Entry> entries = files::load(sourcePath(pack), games());
            QCOMPARE(entries.size(), 6U);
            for (const files::Entry& entry : entries) {
                const Report report = check(need(entry.level), {.findIdle = true});
                QCOMPARE(assess(need(entry.level), report, Requirement::Tight).reason, "");
                QVERIFY(need(report.intended) == Intended::Ok && need(report.minimal).plan.size() >= deeds);
            }
        }
    }

    void theFullMapsAndTheFullMatchAreWonByTheSearchForAnySolution() {
        for (const char* const name : {"colony/map-1-the-meadow", "colony/map-2-two-passes",
                                       "colony/map-3-the-citadel", "duel/full-match"}) {
            const Level level = levelAt(sourcePath(QString("levels/%1.level").arg(name)));
            QVERIFY2(continueFrom(level, {}, {.states = 400'000}).moves.has_value(), name);
            const Report report = solve(level, {.budget = {.states = 1000}});
            QVERIFY(report.verdict == Verdict::Unknown && report.lowerBound > 0);
        }
    }

    void theCountOfShortestSolutionsIsExactUntilItSaturates() {
        const auto countAcross = [](int side) {
            Level level = levelFrom("game: slinkers\n[heights]\n1\n[actors]\nS").resized({side, side});
            level.game().editing().layGround(level);
            level.putOnTop({1, {side - 1, side - 1}});
            return need(check(level).shortestCount);
        };
        // 66 choose 33 fits in 64 bits, and 68 choose 34 does not.
        QCOMPARE(countAcross(34), 7'219'428'434'016'265'740U);
        QCOMPARE(countAcross(35), kMostSolutions);
    }

    void aLevelThatEndsAsItStartsHasAVerdict() {
        const Report won = check(levelFrom("game: slinkers\n[heights]\n11\n[surfaces]\n>.\n[actors]\nSF"));
        QVERIFY(won.verdict == Verdict::Unique && need(won.solution).moves.empty() && won.optimal &&
                won.shortestCount == 1U);
        QCOMPARE(check(levelFrom("game: slinkers\n[heights]\n111\n[actors]\n>SF")).verdict, Verdict::Unsolvable);
    }

    void aSokobanLevelThatStartsSolvedIsDisturbedAndRestored() {
        const Level level = levelFrom("game: sokoban\n[board]\n#######\n#-----#\n#-@*--#\n#-----#\n#######");
        QVERIFY(wins(level, "RurrdL"));
        QCOMPARE(played(level, "ud")->status(), Status::Playing);
        for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::AStar}) {
            const Report report = check(level, {algorithm});
            QCOMPARE(need(report.solution).moves.size(), 6U);
            // Round the box above it, or below.
            QCOMPARE(need(report.shortestCount), 2U);
            QVERIFY(report.optimal && report.startsSolved);
        }
        const Report stuck = check(levelFrom("game: sokoban\n[board]\n#####\n#@-*#\n#####"));
        QCOMPARE(stuck.verdict, Verdict::Unsolvable);
        CHECK_CONTAINS(claimOf(stuck), "It starts solved");
        // A push from one goal to another is enough.
        QCOMPARE(need(solve(levelFrom("game: sokoban\n[board]\n#####\n#@*.#\n#####")).solution).text, "R");
    }

    void aPlanMayHaveMoreDeedsThanAWordHasBits() {
        const std::string row(64, '1');
        const auto corridor = [&](const std::string& middle) {
            return check(levelFrom("game: slinkers\nunique-by: steps\n[heights]\n" + row + "\n" + middle + "\n" +
                                   row + "\n[actors]\nS" + std::string(63, '.') + "\n" + std::string(64, '.') +
                                   "\nF" + std::string(63, '.')));
        };
        QCOMPARE(need(corridor(std::string(63, '.') + "1").minimal).plan.size(), 128U);
        QCOMPARE(corridor(std::string(63, '.') + "1").verdict, Verdict::Unique);
        QCOMPARE(corridor(std::string(61, '.') + "1.1").verdict, Verdict::Multiple);
    }
};

QTEST_GUILESS_MAIN(KnownAnswersTest)
#include "known_answers_test.moc"
