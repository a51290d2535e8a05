// Exported games in MAME, booted as Run in emulator boots them. TILEPROOF_SHOTS names a folder for the screenshots.

#include <QDir>
#include <QImage>

#include "app/files/disk/disk.h"
#include "app/files/exports/c64_export.h"
#include "app/files/exports/c64_options.h"
#include "app/files/exports/emulator.h"
#include "c64/game/preview.h"
#include "c64/game/release.h"
#include "core/game/level_text.h"
#include "solver/prover.h"
#include "tests/support/c64_packs.h"
#include "tests/support/c64_pilot.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr const char* kMame = "/usr/games/mame";

/// A level, or a pack that it stands for, exported to a disk image and read back from it, at a C64.
class Emulated {
public:
    Emulated(const Level& level, bool isNtsc, const QString& source = "a.level") : level_(level), isNtsc_(isNtsc) {
        if (source == "a.level") scratch_.write(source, QByteArray::fromStdString(writeLevelText(level)));
        QCOMPARE(scratch_.tileproof({"export", source, "-o", "a.d64"}).status, 0);
        QCOMPARE(scratch_.run("cbmconvert", {"-N", "-d", "a.d64"}).errors, "");
    }

    /// Runs Lua steps from the first screen, and gives what they print.
    [[nodiscard]] QString play(const QString& steps) const {
        const QByteArray prg = scratch_.read(scratch_.names().filter(".prg").value(0));
        const QStringList arguments = need(files::prepareEmulator(kMame, scratch_.path(""), prg, isNtsc_));
        QString script =
            scratch_.read("boot.lua") + need(files::readFile(sourcePath("tests/c64/drive.lua"))) + "symbols = {";
        for (const char* const name : {"busy", "is_ntsc"})
            script += QString("%1 = %2, ").arg(name).arg(symbol(name));
        if (level_.game().spec().needsItsFile) script += QString("is_at_message = %1").arg(symbol("is_at_message"));
        script += "}\nfunction steps() wait(200)\n" + steps + "\nend\n";
        scratch_.write("boot.lua", script.toUtf8());
        const Outcome outcome =
            scratch_.run(kMame, arguments + QStringList{"-video", "none", "-sound", "none", "-nothrottle",
                                                        "-snapshot_directory", ".", "-seconds_to_run", "280"});
        if (!outcome.out.contains("PASS")) throw std::runtime_error(outcome.out + outcome.errors);
        keepShots();
        return QString::fromStdString(outcome.out);
    }

    /// The part inside the border.
    [[nodiscard]] QImage shot(const QString& name) const {
        return QImage(scratch_.path(name)).copy(32, isNtsc_ ? 10 : 35, 320, 200);
    }

    [[nodiscard]] int symbol(const char* name) const { return c64::runtimeOf(level_.game())->symbol(name); }

private:
    void keepShots() const {
        const QString folder = qEnvironmentVariable("TILEPROOF_SHOTS");
        if (folder.isEmpty() || isNtsc_) return;
        for (const QString& name : scratch_.names().filter(".png"))
            QImage(scratch_.path(name))
                .save(QDir(folder).filePath(QString::fromUtf8(level_.game().spec().id) + "-" + name));
    }

    Scratch scratch_;
    Level level_;
    bool isNtsc_;
};

/// The emulator has its own palette, so each colour must stand for one of its colours, and no two for the same.
void comparePictures(const c64::Picture& preview, const QImage& shot, std::size_t leastColours = 6) {
    std::map<int, QRgb> theirs;
    std::map<QRgb, int> ours;
    for (const Point pixel : preview.size().cells()) {
        const QRgb colour = shot.pixel(pixel.x, pixel.y);
        const bool matches = theirs.emplace(preview[pixel], colour).first->second == colour &&
                             ours.emplace(colour, preview[pixel]).first->second == preview[pixel];
        QVERIFY2(matches, toText(pixel).c_str());
    }
    QVERIFY(theirs.size() >= leastColours);
}

void addSystems() {
    QTest::addColumn<bool>("isNtsc");
    QTest::newRow("PAL") << false;
    QTest::newRow("NTSC") << true;
}

/// A song of our own, C, E and G on the first voice, as GoatTracker packs it.
QByteArray goatTrackerTune() {
    static const QByteArray kTune = [] {
        const QByteArray orders = "01  02 00ff00  02 01ff00  02 01ff00";
        const QByteArray instruments = "01  09 a8 01 00 00 00 00 02 09" + QByteArray("00").repeated(16);
        const QByteArray tables = "02 21ff 0000  00 00 00";
        const QByteArray patterns = "02  07 90010000 bd000000 94010000 bd000000 97010000 bd000000 ff000000  07" +
                                    QByteArray("bd000000").repeated(6) + "ff000000";
        const Scratch scratch;
        scratch.write("song.sng", QByteArray("GTS5").leftJustified(100, '\0') +
                                      QByteArray::fromHex(orders + instruments + tables + patterns));
        const Outcome outcome =
            scratch.run("xvfb-run", {"-a", "-n", "640", sourcePath("tests/c64/goattracker.sh"), "song"});
        if (outcome.status != 0) throw std::runtime_error(outcome.errors);
        return scratch.read("song.sid");
    }();
    return kTune;
}

Level busyLevel() {
    // Every tick moves 46 barrels onto empty belts, so 92 cells are drawn.
    Level level = levelFrom("game: slinkers\n[heights]\n1").resized({16, 10});
    level.game().editing().layGround(level);
    for (int index = 0; index < 46; ++index) level.putOnTop({6, {2 * (index % 5), index / 5}});
    for (const Point cell : level.size().cells()) level.setMark(2, cell, cell.y == 9 && cell.x > 7 ? '.' : '>');
    level.putOnTop({0, {10, 9}});
    level.putOnTop({1, {15, 9}});
    return level;
}

}  // namespace

class EmulatorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("SDL_VIDEODRIVER", "dummy"); }

    void eachGameIsLostAndThenWon_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("losingLine");
        QTest::addColumn<bool>("isNtsc");
        for (const bool isNtsc : {false, true}) {
            const char* const system = isNtsc ? "NTSC" : "PAL";
            QTest::addRow("slinkers %s", system)
                << sourcePath("levels/4-smoke-and-mirrors.level") << "N N E N" << isNtsc;
            QTest::addRow("sokoban %s", system) << sourcePath("tests/c64/yard.level") << "rRRRRR" << isNtsc;
            QTest::addRow("skirmish %s", system)
                << sourcePath("levels/skirmish/standard-battle.level") << QString("wait ").repeated(9) << isNtsc;
        }
    }
    void eachGameIsLostAndThenWon() {
        QFETCH(const QString, path);
        QFETCH(const QString, losingLine);
        QFETCH(const bool, isNtsc);
        const Level level = levelAt(path);
        const auto enter = [&](const std::string& moves, bool byJoystick, const char* start) {
            const Controls controls = byJoystick ? Controls::Joystick : Controls::Keyboard;
            return QString("joystick(%1) press('%2') ready() shot('start') press('%3')\n")
                .arg(byJoystick ? "true" : "false", start, pressesFor(level, moves, controls).join(' '));
        };
        const solver::Solution solution = need(solver::solve(level).solution);
        const Emulated c64(level, isNtsc);
        const QString printed = c64.play(
            "shot('title') print('ntsc', memory:read_u8(symbols.is_ntsc))\n" +
            enter(losingLine.toStdString(), !isNtsc, "FIRE") + "see('TRY AGAIN') wait(5) shot('loss')\n" +
            enter(solution.text, isNtsc, level.game().spec().id == "skirmish" ? "FIRE" : "RIGHT FIRE") +
            QString("see('WON IN %1') see('GO ON') shot('win')").arg(solution.moves.size(), 4, 10, QChar('0')));
        QVERIFY(printed.contains(isNtsc ? "ntsc\t1" : "ntsc\t0"));
        comparePictures(c64::previewOf(need(files::quickProgram(level, {}))), c64.shot("start.png"));
    }

    void aTypedPasswordLeadsToTheLastOf150LevelsAndTheEnding_data() { addSystems(); }
    void aTypedPasswordLeadsToTheLastOf150LevelsAndTheEnding() {
        QFETCH(const bool, isNtsc);
        const Scratch scratch;
        const QString pack = writeLongPack(scratch);
        scratch.write("long.json", scratch.read("long.json").insert(1, R"("c64": {"unlock": true},)"));
        const Level last = levelsAt(pack).back();
        const Emulated c64(last, isNtsc, pack);
        const std::vector<std::string> passwords = c64::passwordsOf("Long", 150);
        std::ignore = c64.play(QString(R"(
            press('FIRE') see('%1') press('DOWN FIRE') see('WIN THE LEVEL BEFORE IT') wait(10) press('Q') see('PRESS FIRE') wait(90)
            press('RIGHT FIRE') see('TYPE IT') press('%2') shot('password') press('RETURN') ready()
            press('F3') see('%3') see('GO ON') wait(5) press('FIRE') ready()
            press('%4') see('GO ON') wait(10) press('FIRE') see('THANK YOU FOR PLAYING') shot('ending'))")
                                   .arg(QString::fromStdString(passwords.front()),
                                        QString::fromStdString(passwords.back()).split("").join(' '),
                                        QString::fromUtf8(last.property("hint")).toUpper().section(' ', 1, 2),
                                        pressesFor(last, last.property("solution"), Controls::Keyboard).join(' ')));
    }

    void aUsersArtAndAGoatTrackerTuneAreSeenAndHeard_data() { addSystems(); }
    void aUsersArtAndAGoatTrackerTuneAreSeenAndHeard() {
        QFETCH(const bool, isNtsc);
        const Scratch scratch;
        const Level level = levelAt(sourcePath("tests/c64/everything.level"));
        const c64::Picture picture = randomTitlePicture(5, true);
        const files::C64Keys keys{
            {"tiles", scratch.write("tiles.png", recolouredTiles(level.game(), 5, 10))},
            {"font", scratch.write("font", need(files::readFile("/usr/share/open-roms/C64/chargen")))}};
        scratch.write("title.png", pngOf(picture));
        scratch.write("tune.sid", goatTrackerTune());
        scratch.write("a.level", QByteArray::fromStdString(writeLevelText(level)));
        const Emulated c64(level, isNtsc, scratch.write("p.json", R"({"sections": {"All": ["a.level"]}, "c64":
            {"picture": "title.png", "tiles": "tiles.png", "font": "font", "tune": "tune.sid"}})"));
        const QString printed = c64.play(R"(
            shot('picture') print('picture', listen(1, 240))
            press('FIRE') see('PRESS FIRE') wait(90) press('FIRE') ready() shot('own') print('level', listen(1, 240))
            press('M') print('off', listen(1, 60)))");
        comparePictures(picture, c64.shot("picture.png"));
        const c64::Release release = need(files::releaseOf({&level, 1}, {.c64 = {.keys = keys}}));
        comparePictures(c64::previewOf(need(files::quickProgram(level, release))), c64.shot("own.png"));
        // The high bytes of the song's three notes.
        QVERIFY2(printed.contains("picture\t17 21 26\n") && printed.contains("level\t17 21 26\n") &&
                     printed.contains("off\t\n"),
                 qPrintable(printed));
    }

    void ourOwnGamesArePlayedFromTheTitleToTheEnding_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("isNtsc");
        for (const QFileInfo& file : QDir(sourcePath("games")).entryInfoList({"*.txt"})) {
            for (const bool isNtsc : {false, true})
                QTest::addRow("%s %s", qPrintable(file.baseName()), isNtsc ? "NTSC" : "PAL")
                    << file.filePath() << isNtsc;
        }
    }
    void ourOwnGamesArePlayedFromTheTitleToTheEnding() {
        QFETCH(const QString, path);
        QFETCH(const bool, isNtsc);
        const std::vector<Level> levels = levelsAt(path);
        QString steps = QString("joystick(%1) shot('title') press('FIRE') wait(30) press('FIRE')\n")
                            .arg(isNtsc ? "true" : "false");
        for (const Level& level : levels) {
            const std::string recorded(level.property("solution"));
            const std::string moves = recorded.empty() ? need(solver::solve(level).solution).text : recorded;
            steps += QString(
                         "read_on('MOVES 0000') ready() shot('%1') press('%2') see('WON IN') see('GO ON') "
                         "wait(10) press('FIRE')\n")
                         .arg(level.number())
                         .arg(pressesFor(level, moves, isNtsc ? Controls::Joystick : Controls::Keyboard).join(' '));
        }
        const Emulated c64(levels.front(), isNtsc, path);
        const std::string ending = need(files::releaseOf(levels, {})).ending.back();
        const QString words = ending.empty() ? "THANK YOU" : QString::fromStdString(ending).toUpper().left(12);
        std::ignore = c64.play(steps + QString("see('%1') wait(30) shot('ending')").arg(words));
        comparePictures(c64::previewOf(need(files::quickProgram(levels.front(), {}))), c64.shot("1.png"), 4);
    }

    void theSlinkersDiskListsItsSections() {
        const Level last = levelAt(sourcePath("levels/slinkers/30-the-last-shot.level"));
        const Emulated c64(last, false, sourcePath("levels/slinkers/pack.json"));
        const QString presses = pressesFor(last, last.property("solution"), Controls::Keyboard).join(' ');
        std::ignore = c64.play(QString(R"(
            shot('pack-title') press('FIRE') see('SIMPLE') press('RIGHT RIGHT RIGHT') see('HARD') wait(30) shot('pack')
            press('FIRE') ready() see('THE LAST SHOT') shot('last') press('%1') see('WON IN'))")
                                   .arg(presses));
    }

    void thePreviewMatchesOnCrowdedBoards_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("steps");
        QTest::newRow("slinkers")
            << sourcePath("tests/c64/everything.level")
            << "press('1 RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT') see('HEIGHT 01 TNT') shot('aim') "
               "press('Z H') wait(20) shot('heights')";
        QTest::newRow("skirmish")
            << sourcePath("levels/skirmish/8-the-last-stand.level")
            << "press('2 LEFT DOWN DOWN FIRE 3 RIGHT DOWN FIRE 2') see('SCORE   0002') wait(10) shot('orders')";
        QTest::newRow("sokoban in large cells")
            << sokobanPath("xsokoban0001.sok") << "press('FIRE') see('FIRE: DO') shot('menu')";
        QTest::newRow("sokoban in small cells") << sokobanPath("xsokoban0010.sok") << "shot('small')";
    }
    void thePreviewMatchesOnCrowdedBoards() {
        QFETCH(const QString, path);
        QFETCH(const QString, steps);
        const Emulated c64(levelAt(path), false);
        std::ignore = c64.play("press('FIRE') ready() shot('crowded') " + steps);
        comparePictures(c64::previewOf(need(files::quickProgram(levelAt(path), {}))), c64.shot("crowded.png"));
    }

    // NTSC has the fewer cycles in a frame.
    void slinkersShowsAStepWithinThreeFramesAndABusyTickWithinEight() {
        const Emulated c64(busyLevel(), true);
        const QString printed = c64.play(QString(R"(
            control('FIRE'):set_value(1)
            see('MOVES')
            control('FIRE'):clear_value()
            -- The level is held still for a moment as it opens.
            await('the second tick', function() return memory:read_u8(%1) == 2 end)
            for tick = 1, 4 do print('tick', frames_to_change(%1, 1)) end
            ready()
            for step = 1, 4 do
                -- The cell that it leaves is drawn last, once a sprite has taken it over.
                local cell = 0xe000 + 20 * 320 + (4 + 2 * (9 + step)) * 8
                control('RIGHT'):set_value(1)
                print('step', frames_to_change(cell + 320 + 8, 8))
                control('RIGHT'):clear_value()
                wait(10)
            end)")
                                             .arg(c64.symbol("ticks")));
        qInfo("%s", qPrintable(printed.simplified()));
        for (const auto& [word, most] : {std::pair{"tick", 8}, {"step", 3}}) {
            const QStringList lines = printed.split('\n').filter(word);
            QCOMPARE(lines.size(), 4);
            for (const QString& line : lines) QVERIFY2(line.section('\t', 1).toInt() <= most, qPrintable(line));
        }
    }

    void theCursorKeysUndoRestartAndTheDemoWork() {
        const Emulated c64(levelFrom("game: sokoban\n[board]\n########\n#------#\n#-@-$-.#\n########"), false);
        std::ignore = c64.play(R"(
            press('RETURN') ready()
            press('ACROSS ACROSS') see('MOVES 0002')
            control('SHIFT'):set_value(1)
            press('ACROSS ACROSS ACROSS') see('MOVES 0005')
            control('SHIFT'):clear_value()
            press('Z') see('MOVES 0004')
            press('R') see('MOVES 0000')
            press('F1') see('DEMO') see('MOVES 0003') see('MOVES 0000')
            press('Q') see('PRESS FIRE'))");
    }
};

QTEST_GUILESS_MAIN(EmulatorTest)
#include "emulator_test.moc"
