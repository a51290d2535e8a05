#include <QProcess>
#include <QScopeGuard>

#include "app/files/disk/disk.h"
#include "tests/support/scratch.h"

using namespace tileproof::test;

namespace {

constexpr const char* kUnique = "game: slinkers\ntitle: Gap\nsolution: E E E\n[heights]\n1101\n[actors]\nSB.F\n";
constexpr const char* kUnsolvable = "game: slinkers\n[heights]\n101\n[actors]\nS.F\n";
constexpr const char* kTwoWays = "game: slinkers\ntools: beach-ball\n[heights]\n101\n101\n[actors]\nS.F\n...\n";

}  // namespace

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void checkPrintsEveryField() {
        const Scratch scratch;
        scratch.write("a.level", kUnique);
        Json line = scratch.tileproof({"check", "a.level", "--json", "--idle"}).lines().at(0);
        QVERIFY(line["states"] > 0 && line["seconds"].is_number());
        line.erase("states");
        line.erase("seconds");
        QCOMPARE(line.dump(), Json::parse(R"({"file": "a.level", "level": 1, "title": "Gap", "game": "slinkers",
            "verdict": "unique", "moves": 3, "optimal": true, "solution": "E E E", "shortest_count": 1, "deeds": 1,
            "minimal_solution": "E E E", "plan": ["push block@1,0 east"], "idle": [], "intended": "ok", "bypass": null})")
                                  .dump());

        line = scratch.tileproof({"check", scratch.write("b.level", kTwoWays), "--json"}).lines().at(0);
        QVERIFY(line["verdict"] == "multiple" && line["alternative"] != line["minimal_solution"] &&
                line["parts_at"] == 1);
    }

    void solveSaysOnlyWhetherAndHow() {
        const Scratch scratch;
        const auto lines =
            scratch
                .tileproof({"solve", scratch.write("a.level", kTwoWays), scratch.write("b.level", kUnsolvable),
                            endlessLevelPath(), "--algorithm", "astar", "--max-states", "900", "--json"})
                .lines();
        QCOMPARE(lines.size(), 3U);
        QVERIFY(lines[0]["verdict"] == "solvable" && lines[0]["moves"] == 3 && !lines[0].contains("deeds"));
        QVERIFY(lines[1]["verdict"] == "unsolvable" && !lines[1].contains("budget"));
        QVERIFY(lines[2]["verdict"] == "unknown" && lines[2]["budget"] == "states" && lines[2]["lower_bound"] > 0);
    }

    void shardsRunByGnuParallelJoinUpToTheWhole_data() {
        QTest::addColumn<QString>("threads");
        QTest::addColumn<QStringList>("varying");
        QTest::newRow("one thread") << "1" << QStringList{"seconds"};
        // Threads reach a large level's positions in no fixed order, so the work and the examples may differ.
        QTest::newRow("two threads") << "2" << QStringList{"seconds",     "states",           "solution",
                                                           "deeds",       "minimal_solution", "plan",
                                                           "alternative", "alternative_plan", "parts_at"};
    }
    void shardsRunByGnuParallelJoinUpToTheWhole() {
        QFETCH(const QString, threads);
        QFETCH(const QStringList, varying);
        const Scratch scratch;
        QStringList command{"check", "--json", "--threads", threads};
        command << sourcePath("levels/starter-pack.json") << sourcePath("levels/templates");
        const auto repeatable = [&](const Outcome& outcome) {
            std::vector<Json> lines = outcome.lines();
            for (Json& line : lines) {
                for (const QString& field : varying) line.erase(field.toStdString());
            }
            return Json(lines).dump();
        };
        const std::string whole = repeatable(scratch.tileproof(command));
        CHECK_CONTAINS(whole, R"("verdict":"unique")");
        for (const int count : {1, 4, 70}) {
            QStringList parallel{"--keep-order", "--quote", programPath("tileproof")};
            parallel << command << "--shard" << QString("{}/%1").arg(count) << ":::";
            for (int shard = 1; shard <= count; ++shard) parallel << QString::number(shard);
            const Outcome joined = scratch.run("parallel", parallel);
            QCOMPARE(joined.status, 0);
            QCOMPARE(repeatable(joined), whole);
        }
        for (const char* const shard : {"0/2", "3/2", "2", "1/2/3", "a/b"})
            QCOMPARE(scratch.tileproof(command + QStringList{"--shard", shard}).status, 2);
    }

    void aPersonGetsSentences() {
        const Scratch scratch;
        const std::string out =
            scratch
                .tileproof({"check", scratch.write("a.level", kUnique),
                            scratch.write("b.level", "game: slinkers\n[heights]\n11\n[actors]\nSF")})
                .out;
        for (const char* const part : {"a.level: Gap", "UNIQUE", "3 moves, and no other route",
                                       "push block@1,0 east", "walking alone", "2 levels: 2 unique"}) {
            CHECK_CONTAINS(out, part);
        }
    }

    void requireGivesEachCaseItsStatus_data() { addCaseRows({"slinkers-analysis.jsonl"}); }
    void requireGivesEachCaseItsStatus() {
        const Json expected = currentCase();
        const Json statuses = expected.value(
            "exit",
            Json{{"unique", expected["verdict"] == "unique" && expected.value("intended", "ok") == "ok" ? 0 : 1}});
        const Scratch scratch;
        scratch.write("a.level", QByteArray::fromStdString(expected["level"]));
        for (const auto& status : statuses.items()) {
            QCOMPARE(scratch.tileproof({"check", "a.level", "--require", status.key().c_str()}).status,
                     status.value().get<int>());
        }
    }

    void badInputOutranksAMissWhichOutranksABudget() {
        const Scratch scratch;
        QStringList arguments{
            "check", "--require", "solvable", "--max-states", "900", "--json", scratch.write("a.level", kUnique)};
        QCOMPARE(scratch.tileproof(arguments).status, 0);
        QCOMPARE(scratch.tileproof(arguments << endlessLevelPath()).status, 3);
        QCOMPARE(scratch.tileproof(arguments << scratch.write("b.level", kUnsolvable)).status, 1);
        scratch.write("c.level", "game: slinkers\n[heights]\n1x");
        scratch.write("d.level", "game: slinkers\n[heights]\n1\n[actors]\nS");
        const Outcome outcome = scratch.tileproof(arguments << "c.level" << "d.level" << "e.level" << "a.level");
        QCOMPARE(outcome.status, 2);
        const auto lines = outcome.lines();
        QCOMPARE(lines.size(), 7U);
        CHECK_CONTAINS(lines[3]["error"].get<std::string>(), "c.level:3:2: unknown character 'x'");
        CHECK_CONTAINS(lines[4]["error"].get<std::string>(), "it has no flag");
        CHECK_CONTAINS(lines[5]["error"].get<std::string>(), "no such file");
        QVERIFY(lines[6]["verdict"] == "unique");
    }

    void aMissPointsAtTheLineToBlame() {
        const Scratch scratch;
        const QByteArray yard = "game: slinkers\n[heights]\n1101\n1...\n[actors]\nSB.F\n....\n";
        scratch.write("fails.level", "title: A\n  solution: E\n" + yard);
        scratch.write("piece.level", yard + "[actors]\n....\n  B...\n");
        scratch.write("tool.level", "title: A\n\ntools: match\n" + yard);
        scratch.write("none.level", kUnsolvable);
        scratch.write("set.xsb", "#####\n#@$.#\n#####\n\n#####\n#@.$#\n#####\n");
        const Outcome outcome = scratch.tileproof(
            {"check", "--require", "tight", "fails.level", "piece.level", "tool.level", "none.level", "set.xsb"});
        QCOMPARE(outcome.errors,
                 "fails.level:2:3: --require is missed: its intended solution fails\n"
                 "piece.level:10:3: --require is missed: idle, and not listed under decoys: block@0,1\n"
                 "tool.level:3:1: --require is missed: idle, and not listed under decoys: match\n"
                 "none.level:1:1: --require is missed: it cannot be won\n"
                 "set.xsb:5:1: --require is missed: it cannot be won\n");
    }

    void watchChecksAgainAfterEachKindOfChange() {
        const Scratch scratch;
        scratch.write("a.level", kUnique);
        scratch.write("in/c.level", kUnique);
        scratch.write("p.json", R"({"sections": {"All": ["a.level", "b.level"]}})");
        QProcess watcher;
        watcher.setWorkingDirectory(scratch.path(""));
        watcher.start(programPath("tileproof"), {"check", "--watch", "--json", "p.json", "in"});
        const auto stop = qScopeGuard([&] {
            watcher.kill();
            watcher.waitForFinished();
        });
        const auto nextRun = [&](int levels) {
            std::string verdicts;
            for (int level = 0; level < levels; ++level) {
                while (!watcher.canReadLine() && watcher.waitForReadyRead(60'000)) {
                }
                verdicts += Json::parse(watcher.readLine().toStdString()).value("verdict", "error") + " ";
            }
            return verdicts;
        };
        QCOMPARE(nextRun(3), "unique error unique ");
        // Each write replaces the file, as editors do.
        scratch.write("a.level", kUnsolvable);
        QCOMPARE(nextRun(3), "unsolvable error unique ");
        scratch.write("b.level", kTwoWays);
        QCOMPARE(nextRun(3), "unsolvable multiple unique ");
        scratch.write("in/deep/endless.sok", need(tileproof::files::readFile(endlessLevelPath())));
        QCOMPARE(nextRun(3), "unsolvable multiple unique ");
        // The search that would not end is given up, and prints nothing.
        QFile::remove(scratch.path("in/deep/endless.sok"));
        QCOMPARE(nextRun(3), "unsolvable multiple unique ");
        scratch.write("p.json", R"({"sections": {"All": ["b.level"]}})");
        QCOMPARE(nextRun(2), "multiple unique ");
    }

    void threadsChangeNeitherTheAnswersNorTheirOrder() {
        const Scratch scratch;
        const auto answersWith = [&](const QString& threads) {
            QStringList arguments{"check", "--json", "--threads", threads};
            for (int number = 10; number < 30; ++number)
                arguments << sokobanPath(QString("microban01_00%1.sok").arg(number));
            auto lines = scratch.tileproof(arguments).lines();
            for (Json& line : lines) line.erase("seconds");
            return lines;
        };
        QCOMPARE(answersWith("1").size(), 20U);
        QVERIFY(answersWith("1").back().contains("verdict") && answersWith("1") == answersWith("5"));
    }

    void playPrintsALevelFileOrNamesTheRefusedMove() {
        const Scratch scratch;
        scratch.write("a.level", kUnique);
        QCOMPARE(
            scratch.tileproof({"play", "a.level", "--moves", "e"}).out,
            "; playing after 1 move\nformat: 1\ngame: slinkers\ntitle: Gap\n\n[heights]\n1101\n\n[actors]\n.SBF\n");
        QVERIFY(scratch.tileproof({"play", "a.level", "--moves", "", "--json"}).lines().at(0)["status"] ==
                "playing");
        QVERIFY(scratch.tileproof({"play", "a.level", "--moves", "E E E", "--json"}).lines().at(0)["status"] ==
                "won");
        for (const auto& [moves, cause] : {std::pair{"E N", "move 2 (N) is refused"},
                                           {"E E E W", "move 4 (W) is refused: the level is already won"},
                                           {"E up", "unknown move 'up'"}}) {
            const Outcome outcome = scratch.tileproof({"play", "a.level", "--moves", moves});
            QCOMPARE(outcome.status, 2);
            CHECK_CONTAINS(outcome.errors, cause);
        }
    }

    void aLegacyTitleKeepsItsBytesInALevelAndIsMarkedInJson() {
        const Scratch scratch;
        scratch.write("a.level", QByteArray(kUnique).replace("Gap", "Caf\xe9"));
        CHECK_CONTAINS(scratch.tileproof({"play", "a.level"}).out, "title: Caf\xe9\n");
        const Json line = scratch.tileproof({"play", "a.level", "--json"}).lines().at(0);
        for (const char* const field : {"title", "position"})
            CHECK_CONTAINS(line[field].get<std::string>(), "Caf\uFFFD");
    }

    void exportPicksALevelAndSparesItsSource() {
        const Scratch scratch;
        const QByteArray both = "A\n#####\n#@$.#\n#####\n\nB\n#####\n#.$@#\n#####\n";
        scratch.write("set.xsb", both);
        CHECK_CONTAINS(scratch.tileproof({"export", "set.xsb", "-o", "b.level"}).errors, "holds one level, not 2");
        CHECK_CONTAINS(scratch.tileproof({"export", "set.xsb", "--level", "3", "-o", "b.level"}).errors,
                       "no level 3");
        CHECK_CONTAINS(scratch.tileproof({"export", "set.xsb", "--level", "2", "-o", "./set.xsb"}).errors,
                       "--force");
        CHECK_CONTAINS(scratch.tileproof({"export", sourcePath("levels"), "-o", "c.xsb"}).errors,
                       "Sokoban levels only");
        QVERIFY(scratch.names() == QStringList{"set.xsb"} && scratch.read("set.xsb") == both);

        QCOMPARE(scratch.tileproof({"export", "set.xsb", "--level", "2", "-o", "b.level"}).status, 0);
        QCOMPARE(scratch.read("b.level"), "format: 1\ngame: sokoban\ntitle: B\n\n[board]\n#####\n#.$@#\n#####\n");
    }

    void nothingInAFolderIsSkippedWithoutAWord() {
        const Scratch scratch;
        for (const char* const name : {"in/a.level", "in/.draft.level", "far/b.level", "in/shut/c.level"})
            scratch.write(name, kUnique);
        scratch.write("in/empty.sok", "; 1\n");
        const char* const script =
            R"sh(cd in && ln -s ../far near && ln -s ../far twice && ln -s .. up && ln -s no gone &&
            ln -s no gone.level && mkfifo pipe.sok && cp a.level "$(printf '\351').level" && chmod 755 .. && chmod 0 shut)sh";
        QCOMPARE(scratch.run("sh", {"-c", script}).status, 0);
        // No folder is closed to root.
        const char* const check =
            R"sh([ "$(id -u)" != 0 ] || set -- setpriv --bounding-set=-all "$@"; exec "$@")sh";
        const Outcome outcome = scratch.run("sh", {"-c", check, "sh", programPath("tileproof"), "check", "in"});
        // Qt could not remove all of these.
        scratch.run("sh", {"-c", "chmod 700 in/shut && rm -r in"});
        QCOMPARE(outcome.status, 2);
        CHECK_CONTAINS(outcome.out, "in/near/b.level");
        CHECK_CONTAINS(outcome.out, "6 levels: 4 in error, 2 unique");
        for (const char* const line :
             {"in/twice: warning: left out, as this folder is read under", "in/up: warning: left out, as it links",
              "in/gone: warning: left out, as it is a broken link",
              "in/.draft.level: warning: left out, as it is hidden",
              "in/empty.sok: warning: this file has no levels", "in/gone.level: it is a broken link",
              "in/pipe.sok: it is a pipe", "in/\uFFFD.level: its name is not UTF-8",
              "in/shut: cannot read the folder"})
            CHECK_CONTAINS(outcome.errors, line);
    }

    void anArgumentMeansWhatItSays() {
        const Scratch scratch;
        for (const QString name : {"[WIP]", "[a,b]", "[]", "++", "%%", "{}", "play"}) {
            scratch.write(name + "/a.level", kUnique);
            for (const char* const command : {"check", "solve", "play", "suggest"}) {
                const auto lines = scratch.tileproof({command, name, name, "--json"}).lines();
                QVERIFY2(lines.size() == 2 && lines[1]["file"] == name.toStdString() + "/a.level",
                         qPrintable(name));
            }
            QCOMPARE(scratch.tileproof({"export", name, "-o", name + "/b.html", "--title", name}).status, 0);
            QVERIFY(scratch.read(name + "/b.html").contains("<title>" + name.toUtf8()));
        }
        scratch.write("-a.level", kUnique);
        QCOMPARE(scratch.tileproof({"play", "--moves=", "play", "--json", "--", "-a.level"}).lines().size(), 2U);
        for (const char* const words : {R"(check "$bad")", R"(export play -o "$bad")"}) {
            const QString script = R"sh(bad=$(printf '\351').level; exec "$0" )sh" + QString(words);
            const Outcome outcome = scratch.run("sh", {"-c", script, programPath("tileproof")});
            QCOMPARE(outcome.status, 2);
            CHECK_CONTAINS(outcome.errors, "UTF-8");
        }
    }

    void helpHasExamplesAndBadUsageIsStatusTwo() {
        const Scratch scratch;
        scratch.write("a.level", kUnique);
        for (const QString command : {"--help", "check", "solve", "play", "export"}) {
            const Outcome outcome = scratch.tileproof({command, "--help"});
            QCOMPARE(outcome.status, 0);
            CHECK_CONTAINS(outcome.out, "Examples:");
        }
        for (const QString line :
             {"", "prove a.level", "check", "export a.level", "check a.level --level 0",
              "check a.level --threads -1", "check a.level --max-seconds nan", "check a.level --max-states 1.5",
              "solve a.level --require unique", "solve a.level --algorithm dfs",
              "export a.level -o a.bin --load-address 65536", "export a.level -o a.doc"}) {
            const Outcome outcome = scratch.tileproof(line.split(' ', Qt::SkipEmptyParts));
            QVERIFY2(outcome.status == 2 && outcome.out.empty() && !outcome.errors.empty(), qPrintable(line));
        }
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
