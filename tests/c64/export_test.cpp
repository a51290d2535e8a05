#include <QDir>

#include "app/files/exports/emulator.h"
#include "app/files/exports/exporting.h"
#include "app/files/saving.h"
#include "c64/disk_image.h"
#include "c64/game/program.h"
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

    void aFolderWithFilesInItIsWrittenOnlyByForce() {
        const Scratch scratch;
        const QStringList command{"export", sourcePath("levels/2-thin-ice.level"), "--project", "-o", "mine"};
        scratch.write("mine/Makefile", "mine");
        scratch.write("mine/notes", "mine");
        CHECK_CONTAINS(scratch.tileproof(command).errors, "not empty");
        QCOMPARE(scratch.read("mine/Makefile"), "mine");
        QCOMPARE(scratch.tileproof(command + QStringList{"--force"}).status, 0);
        QVERIFY(scratch.read("mine/Makefile").contains("ld65") && scratch.read("mine/notes") == "mine");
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
        scratch.write("a.level", QByteArray::fromStdString(slinkersRow(20)));
        CHECK_CONTAINS(scratch.tileproof(QStringList{"export", "-o", "a.prg"} + QStringList(250, "a.level")).errors,
                       "the C64's memory has room for 34,815 bytes");
        QCOMPARE(scratch.names(), QStringList{"a.level"});
    }

    void theSolversDemosNeverCrowdAPackOut() {
        const Level level = levelFrom(slinkersRow(20));
        std::vector<Level> levels{level};
        while (c64::buildProgram({}, levels, {})) levels.push_back(level);
        levels.pop_back();
        QCOMPARE(need(files::encode("a.prg", levels)).toStdString(), need(c64::buildProgram({}, levels, {})).prg());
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
