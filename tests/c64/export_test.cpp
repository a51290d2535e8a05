#include <QDir>

#include "app/files/exports/emulator.h"
#include "app/files/exports/exporting.h"
#include "app/files/saving.h"
#include "c64/disk_image.h"
#include "c64/game/program.h"
#include "tests/support/c64_packs.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

std::string slinkersRow(int width, const std::string& keys = "") {
    return "game: slinkers\n" + keys + "[heights]\n" + std::string(width, '1') + "\n[actors]\nSF" +
           std::string(width - 2, '.');
}

void compareDisk(const Scratch& scratch, const QString& disk, const QString& name, const QByteArray& prg) {
    const Outcome validation = scratch.run("cc1541", {"-V", disk});
    CHECK_CONTAINS(validation.out + validation.errors, "validation passed");
    QCOMPARE(scratch.run("cbmconvert", {"-N", "-d", disk}).errors, "");
    QCOMPARE(scratch.read(name), prg);
}

}  // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void theDiskAndTheProjectHoldTheSameProgram_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("name");
        QTest::newRow("slinkers") << sourcePath("levels/starter-pack.json") << "first steps.prg";
        QTest::newRow("skirmish") << sourcePath("levels/skirmish/2-the-long-lane.level") << "the long lane.prg";
        QTest::newRow("sokoban") << sokobanPath("microban01_0001.sok") << "microban01-0001.prg";
    }
    void theDiskAndTheProjectHoldTheSameProgram() {
        QFETCH(const QString, source);
        QFETCH(const QString, name);
        const Scratch scratch;
        for (const char* const output : {"a.prg", "a.d64", "my game/"})
            QCOMPARE(scratch.tileproof({"export", source, "-o", output}).status, 0);
        QCOMPARE(scratch.names(), QStringList({"a.d64", "a.prg", "my game"}));
        QVERIFY(scratch.read("a.prg").startsWith("\x01\x08"));
        compareDisk(scratch, "a.d64", name, scratch.read("a.prg"));
        QCOMPARE(scratch.run("make", {"-C", "my game"}).errors, "");
        QCOMPARE(scratch.read("my game/game.prg"), scratch.read("a.prg"));
    }

    void aDiskIsValidWhereverItsFileEnds() {
        for (const int size : {253, 254, 255, 21 * 254, (21 * 254) + 1, 0xC401}) {
            std::string prg(size, 0);
            for (int index = 0; index < size; ++index) prg[index] = static_cast<char>(index % 251);
            const Scratch scratch;
            scratch.write("a.d64", QByteArray::fromStdString(c64::diskImage("*,:?", prg)));
            compareDisk(scratch, "a.d64", "game.prg", QByteArray::fromStdString(prg));
        }
    }

    void requireWritesNothingUnlessEveryLevelMeetsIt() {
        const Scratch scratch;
        scratch.write("won.level", oneStepLevel());
        scratch.write("lost.level", "game: slinkers\n[heights]\n1131\n[actors]\nS..F");
        scratch.write("spare.level", "game: slinkers\n[heights]\n111\n[actors]\nSFB");
        scratch.write("bad.level", "game: chess");
        const auto statusOf = [&](const QStringList& arguments) {
            return scratch.tileproof(QStringList{"export", "won.level", "-o", "out.json"} + arguments).status;
        };
        QCOMPARE(statusOf({"lost.level", "--require", "solvable"}), 1);
        QCOMPARE(statusOf({"spare.level", "--require", "tight"}), 1);
        QCOMPARE(statusOf({"bad.level", "--require", "solvable"}), 2);
        QCOMPARE(statusOf({endlessLevelPath(), "--require", "unique", "--max-states", "50", "--threads", "1"}), 3);
        const Outcome outcome =
            scratch.tileproof({"export", "lost.level", "--require", "solvable", "-o", "out/", "--json"});
        CHECK_CONTAINS(outcome.errors, "lost.level:1:1: --require is missed");
        QVERIFY(outcome.status == 1 && outcome.lines().size() == 1 && outcome.lines()[0].contains("error"));
        QVERIFY(scratch.names().filter("out").isEmpty());
        QCOMPARE(statusOf({"spare.level", "--require", "unique", "--max-seconds", "60", "--max-memory", "500"}), 0);
        QVERIFY(scratch.names().contains("out.json"));
    }

    void anUnsolvableLevelIsWarnedOf() {
        const Scratch scratch;
        scratch.write("won.level", oneStepLevel());
        scratch.write("lost.level", "game: slinkers\ntitle: Wall\n[heights]\n1131\n[actors]\nS..F");
        for (const char* const output : {"a.prg", "a.d64", "a/", "a.bin", "a.inc"}) {
            const Outcome outcome = scratch.tileproof(
                {"export", "won.level", "lost.level", "-o", output, "--json", "--max-seconds", "60"});
            QCOMPARE(outcome.status, 0);
            CHECK_CONTAINS(outcome.errors, "warning: level 2, 'Wall', is unsolvable");
            CHECK_CONTAINS(outcome.lines().at(1).at("warnings").dump(), "unsolvable");
            QVERIFY(!outcome.lines().at(0).dump().contains("unsolvable"));
        }
    }

    void whatAPackHoldsIsKeptOrWarnedOf() {
        const Scratch scratch;
        scratch.write("a.level", oneStepLevel("hint: East\nauthor: Al"));
        const QByteArray sections = R"("sections": {"One": ["a.level"], "Two": ["a.level"]}})";
        scratch.write("p.json",
                      R"({"title": "T", "author": "Al", "about": "Hi", "c64": {"unlock": true}, )" + sections);
        const auto warningsAt = [&](const QString& output) {
            return scratch.tileproof({"export", "p.json", "-o", output}).errors;
        };
        QCOMPARE(warningsAt("a.prg"), "");
        for (const char* const output : {"a.bin", "a.json"}) {
            for (const char* const lost :
                 {"title is", "author is", "About text is", "sections are", "C64 key 'unlock' is"})
                CHECK_CONTAINS(warningsAt(output), std::string("the pack's ") + lost + " not kept");
        }
        scratch.write("Intro.png", "");
        scratch.write("p.json", R"({"title": ")" + QByteArray(41, 'T') +
                                    R"(", "about": "☺", "year": 1, "c64": {"tunes": "x"}, )" + sections);
        for (const char* const part :
             {"Intro.png", "member 'year'", "key 'tunes'", "cut to 40 letters", "signs that the C64 lacks"})
            CHECK_CONTAINS(warningsAt("a.prg"), part);
    }

    void aPackOpensWhateverItHasUnderC64() {
        const Scratch scratch;
        scratch.write("a.level", oneStepLevel());
        for (const char* const value : {"3", "[]", R"({"unlock": "maybe", "tiles": [1]})"}) {
            scratch.write("p.json", R"({"c64": )" + QByteArray(value) + R"(, "sections": {"All": ["a.level"]}})");
            QCOMPARE(scratch.tileproof({"check", "p.json"}).status, 0);
        }
        CHECK_CONTAINS(scratch.tileproof({"export", "p.json", "-o", "a.prg"}).errors,
                       "'unlock': expected true or false");
    }

    void aLevelPastALimitIsRefusedByNameAndLeavesNoFile_data() {
        QTest::addColumn<std::string>("level");
        QTest::addColumn<std::string>("cause");
        const auto row = [](const char* cause, const std::string& level) {
            QTest::newRow(cause) << level << std::string(cause);
        };
        row("21x1 cells, and the C64 shows 20x10", slinkersRow(21));
        row("81 actors with the 79 that tools can make, and the C64 holds 80",
            slinkersRow(3, "tools: laser-n 79\n"));
        row("256 of the tool match", slinkersRow(3, "tools: match 255\n") + "\n[pickups]\n2,0 match");
        row("the C64 shows 40x22", "game: sokoban\n[board]\n41#|#@$.36-#|41#");
        row("not playable: it has no enemy", "game: skirmish\n[units]\nP");
    }
    void aLevelPastALimitIsRefusedByNameAndLeavesNoFile() {
        QFETCH(const std::string, level);
        QFETCH(const std::string, cause);
        const Scratch scratch;
        scratch.write("a.level", QByteArray::fromStdString(level));
        for (const char* const output : {"a.prg", "a.d64", "a/"}) {
            const Outcome outcome = scratch.tileproof({"export", "a.level", "-o", output});
            QCOMPARE(outcome.status, 2);
            CHECK_CONTAINS(outcome.errors, cause);
        }
        QCOMPARE(scratch.names(), QStringList{"a.level"});
    }

    void aPackPastTheMemoryIsRefused() {
        const Scratch scratch;
        writeLongPack(scratch);
        CHECK_CONTAINS(
            scratch
                .tileproof({"export", "long.json", sourcePath("levels/slinkers/pack.json"), "--tune",
                            scratch.write("t.sid", countingTune(1) + QByteArray(8000, 0)), "-o", "a.prg"})
                .errors,
            "the C64's memory has room for 22,848 bytes");
        QVERIFY(!scratch.names().contains("a.prg"));
    }

    void theSolversDemosNeverCrowdAPackOut() {
        const Scratch scratch;
        const Level level = levelFrom("game: slinkers\n[heights]\n111\n[actors]\nS.F");
        // The tune fills all that the level leaves.
        const c64::Program bare = need(c64::buildProgram({.about = "Made with Tileproof."}, {&level, 1}, {}));
        files::Findings findings;
        for (auto spare = static_cast<qsizetype>(bare.bytesAllowed - bare.bytesUsed); findings.passwords.empty();
             --spare) {
            const QString tune = scratch.write("t.sid", sidFile({}, 0x8C0) + QByteArray(spare, 0));
            std::ignore =
                files::encode("a.prg", {&level, 1}, {}, {.c64 = {.keys = {{"tune", tune}}}, .findings = &findings});
        }
        CHECK_CONTAINS(findings.losses.at(0), "no room for the solver's demos");
    }

    void aSolutionTooLongForADemoIsReportedLost() {
        const auto lossesWith = [](const std::string& pacing) {
            return files::lossesAt("a.prg", levelFrom("game: sokoban\nsolution: " + pacing +
                                                      "(lr)R\n[board]\n######\n# @$.#\n######"));
        };
        QVERIFY(lossesWith("32767").empty());
        QVERIFY(lossesWith("32768") == files::Losses{"the key 'solution' is not kept"});
    }

    void theCellsPastALimitAreTheOnesBlamed() {
        QVERIFY(c64::misfitsOf(levelFrom(slinkersRow(20, "tools: laser-n 78, match 255\n"))).empty());
        const auto misfits = c64::misfitsOf(levelFrom(slinkersRow(22, "tools: laser-n 79\n")));
        QCOMPARE(misfits.size(), 2U);
        QVERIFY(misfits[0].cells == std::vector<Point>({{20, 0}, {21, 0}}));
        QVERIFY(misfits[1].cells == std::vector<Point>({{1, 0}}));
    }

    void titlesInAnyScriptComeOutReadable() {
        for (const auto& [title, spelt] : {std::pair{"Große Ærø – “Łódź”…", "GROSSE AERO - \"LODZ\"..."},
                                           {"Привет", "PRIVET"},
                                           {"さくら", "SAKURA"},
                                           {"a_b {c} ½", "A-B (C) 1/2"}}) {
            const Scratch scratch;
            scratch.write("a.level",
                          QByteArray::fromStdString(slinkersRow(2, std::string("title: ") + title + "\n")));
            QCOMPARE(scratch.tileproof({"export", "a.level", "-o", "a.bin"}).status, 0);
            QCOMPARE(scratch.read("a.bin").right(qstrlen(spelt)), spelt);
        }
    }

    void viceIsGivenTheProgramToStart() {
        const Scratch scratch;
        const QStringList arguments =
            need(files::prepareEmulator("/opt/mame-tools/x64sc", scratch.path("run"), "bytes"));
        QCOMPARE(scratch.read("run/" + arguments.value(arguments.indexOf("-autostart") + 1)), "bytes");
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
