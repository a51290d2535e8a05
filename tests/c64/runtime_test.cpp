// The games' menus, demos, scores and sound, played by joystick on the preview's machine.

#include <fmt/format.h>

#include <QRegularExpression>
#include <cmath>
#include <set>

#include "app/files/disk/disk.h"
#include "app/files/exports/c64_export.h"
#include "c64/game/preview.h"
#include "c64/machine/machine.h"
#include "core/game/properties.h"
#include "solver/prover.h"
#include "tests/support/c64_pilot.h"
#include "tests/support/c64_player.h"
#include "tests/support/fixtures.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

using Player = C64Player;

std::vector<Level> microban(int count) {
    std::vector<Level> levels;
    for (int number = 1; number <= count; ++number)
        levels.push_back(levelAt(sokobanPath(QString("microban01_%1.sok").arg(number, 4, 10, QChar('0')))));
    return levels;
}

std::vector<std::vector<Level>> packs() {
    return {levelsAt(sourcePath("levels/starter-pack.json")), levelsAt(sourcePath("levels/skirmish/pack.json")),
            microban(3)};
}

/// From the title, through every level and the ending, to a choice of level with a score for each on its page.
void winInTurn(Player& player, const std::vector<Level>& levels, std::string (*solutionOf)(const Level&)) {
    player.press({"FIRE"});
    QVERIFY(player.sees("CHOOSE A LEVEL"));
    player.press({"FIRE"});
    for (const Level& level : levels) {
        const std::string solution = solutionOf(level);
        player.press(pressesFor(level, solution, Controls::Joystick));
        QVERIFY2(player.sees(fmt::format("WON IN {:04}", played(level, solution)->history().size())),
                 std::string(level.property(key::kTitle)).c_str());
        player.press({"FIRE"});
    }
    QVERIFY(player.sees("THANK YOU FOR PLAYING"));
    player.press({"FIRE", "FIRE"});
    QVERIFY(player.sees("CHOOSE A LEVEL") && !player.screen().contains("----"));
}

}  // namespace

class RuntimeTest : public QObject {
    Q_OBJECT

private slots:
    void aJoystickAloneWinsEachPackLevelAfterLevel() {
        for (const std::vector<Level>& levels : packs()) {
            Player player(levels);
            winInTurn(player, levels, [](const Level& level) { return need(solver::solve(level).solution).text; });
        }
    }

    void aJoystickWinsTheWholeSlinkersPackInOneProgram() {
        const std::vector<Level> levels = levelsAt(sourcePath("levels/slinkers/pack.json"));
        Player player(levels);
        winInTurn(player, levels, [](const Level& level) { return std::string(level.property(key::kSolution)); });
    }

    void leftAloneTheTitleWinsALevelOfItsOwnAndLeavesTheCursor() {
        for (const std::vector<Level>& levels : packs()) {
            Player player(levels);
            const c64::Runtime& runtime = *c64::runtimeOf(levels.front().game());
            for (int round = 0; round < 2; ++round) {
                QVERIFY(
                    player.machine().run(3000, {runtime.symbol("pause_on_ending"), runtime.symbol("open_level")}));
                QCOMPARE(player.byteAt("status"), static_cast<int>(Status::Won));
                QVERIFY(player.sees("DEMO ") && player.sees("PRESS FIRE", 200));
            }
            player.machine().run(100);
            player.press({"FIRE"});
            QVERIFY(player.sees("\006001 "));
        }
    }

    void eachLevelsDemoWinsIt() {
        for (const std::vector<Level>& levels : packs()) {
            Player player(levels);
            player.press({"FIRE"});
            for (const Level& level : levels) {
                player.press({"FIRE"});
                if (level.game().spec().id == "skirmish") player.press({"FIRE"});
                player.press({"FIRE", "LEFT", "LEFT"});
                player.machine().hold(c64::Machine::kFire);
                QVERIFY(player.machine().run(5000, {c64::runtimeOf(level.game())->symbol("pause_on_ending")}));
                QCOMPARE(player.byteAt("status"), static_cast<int>(Status::Won));
                player.machine().hold(c64::Machine::kCentred);
                player.machine().run(200);
                if (level.game().spec().id == "skirmish") player.press({"FIRE"});
                player.choose("QUIT");
                player.press({"DOWN"});
            }
        }
    }

    void aJoystickTakesBackALoss() {
        Player player(microban(1));
        player.press({"FIRE", "DOWN", "LEFT", "UP", "UP"});
        QVERIFY(player.sees("STUCK IN A CORNER"));
        player.pick("UNDO");
        QVERIFY(player.sees("MOVES 0003"));
        player.press({"UP"});
        player.pick("TRY AGAIN");
        QVERIFY(player.sees("MOVES 0000"));
        player.press({"DOWN", "LEFT", "UP", "UP"});
        player.pick("QUIT");
        QVERIFY(player.sees("PRESS FIRE"));
    }

    void aRefusedStepSaysWhyUntilTheNextKey_data() {
        QTest::addColumn<std::string>("level");
        QTest::addColumn<std::string>("reason");
        const auto row = [](const char* reason, const std::string& heights, const std::string& actors) {
            QTest::addRow("%s on %s", reason, heights.c_str())
                << "game: slinkers\n[heights]\n" + heights + "\n[actors]\n" + actors << std::string(reason);
        };
        row("THERE IS NO GROUND THERE", "11.1", ".S.F");
        row("TOO HIGH", "1121", ".S.F");
        row("TOO HIGH", "11211", ".SB.F");
        row("THE ANVIL CANNOT BE PUSHED", "11111", ".SA.F");
        row("THE BLOCK CANNOT GO THAT WAY", "11121", ".SB.F");
        row("THE MIRROR NEEDS A FREE TRACK", "11111", ".S/.F");
        QTest::newRow("wall") << std::string("game: sokoban\n[board]\n######\n#.$-@#\n######")
                              << std::string("A WALL");
        QTest::newRow("box") << std::string("game: sokoban\n[board]\n######\n#.-@$#\n######")
                             << std::string("NO ROOM");
    }
    void aRefusedStepSaysWhyUntilTheNextKey() {
        QFETCH(const std::string, level);
        QFETCH(const std::string, reason);
        Player player({levelFrom(level)});
        player.press({"FIRE", "RIGHT", "RIGHT"});
        QVERIFY(player.sees(reason));
        player.press({"LEFT"});
        QVERIFY(player.screen().starts_with("LEVEL 1 ") && player.sees("MOVES 0001") && !player.sees(reason));
    }

    void aStepSlidesAndAQuickPlayerIsNotHeldUp() {
        for (const char* const text :
             {"game: slinkers\n[heights]\n11111111111111111111\n[actors]\nS..................F",
              "game: sokoban\n[board]\n20#|#@$15-.#|20#"}) {
            Player player({levelFrom(text)});
            player.press({"FIRE"});
            c64::Machine& machine = player.machine();
            const auto spriteX = [&] { return machine.chips()[0] + (256 * (machine.chips()[0x10] & 1)); };
            // Over the whole width, as a sprite's x has a ninth bit.
            for (int step = 0; step < 15; ++step) {
                machine.hold(c64::Machine::kRight);
                std::set<int> places;
                for (int frame = 0; frame < 10; ++frame) {
                    machine.run(1);
                    if (frame == 1) machine.hold(c64::Machine::kCentred);
                    if (machine.chips()[0x15] != 0) places.insert(spriteX());
                }
                QVERIFY(places.size() >= 4 && *places.rbegin() - *places.begin() <= 16);
                QVERIFY(spriteX() % 16 == 8 && machine.chips()[0x15] == 0);
            }
            // A slide takes five frames, and these presses come every three.
            for (int frame = 0; frame < 30; ++frame) {
                machine.hold(frame % 3 == 0 ? c64::Machine::kLeft : c64::Machine::kCentred);
                machine.run(1);
            }
            QVERIFY(player.sees("MOVES 0025", 2));
        }
    }

    void whatSlidesLeavesTheScreenAsAFreshDrawingHasIt() {
        for (const Level& level : levelsAt(sourcePath("levels/slinkers/pack.json"))) {
            Player player({level});
            player.press({"FIRE"});
            const std::string_view solution = level.property(key::kSolution);
            player.press(pressesFor(level, solution.substr(0, solution.rfind(' ')), Controls::Joystick));
            player.machine().run(20);
            const c64::Picture played = player.machine().picture();
            player.choose("HINT");
            player.press({"FIRE"});
            QVERIFY2(player.machine().picture() == played, std::string(level.property(key::kTitle)).c_str());
        }
    }

    void heightDigitsCoverNoActor() {
        Player player({levelFrom("game: slinkers\n[heights]\n111\n[actors]\nS.F")});
        player.press({"FIRE"});
        const c64::Picture before = player.machine().picture();
        player.choose("HEIGHTS");
        const c64::Picture after = player.machine().picture();
        std::set<int> changedCells;
        for (const Point pixel : c64::kScreenSize.cells()) {
            if (before[pixel] != after[pixel])
                changedCells.insert((pixel.x - (8 * player.byteAt("board_left"))) / 16);
        }
        QCOMPARE(changedCells, std::set{1});
    }

    void aUnitsSpriteBearsItsHitPoints() {
        const auto spriteWith = [](const std::string& points, const QStringList& presses) {
            Player player({levelFrom("game: skirmish\n[units]\nPE\n[hp]\n" + points)});
            player.press(presses);
            const auto shape = player.machine().ram().subspan(0xFD00, 63);
            return c64::Bytes(shape.begin(), shape.end());
        };
        QVERIFY(spriteWith("91", {"FIRE"}) != spriteWith("81", {"FIRE"}));
        QVERIFY(spriteWith("91", {"FIRE", "FIRE", "FIRE", "FIRE"}) == spriteWith("81", {"FIRE"}));
    }

    void aDemoIsTheStoredSolutionAndALevelWithoutOneSaysSo() {
        Player stored({levelFrom("game: slinkers\nsolution: E W E E\n[heights]\n111\n[actors]\nS.F")});
        stored.press({"FIRE"});
        stored.press({"FIRE", "LEFT", "LEFT"});
        stored.machine().hold(c64::Machine::kFire);
        QVERIFY(stored.sees("MOVES 0004", 400));

        Player unsolvable({levelFrom("game: slinkers\n[heights]\n1.1\n[actors]\nS.F")});
        unsolvable.press({"FIRE", "FIRE", "LEFT", "LEFT"});
        unsolvable.machine().hold(c64::Machine::kFire);
        QVERIFY(unsolvable.sees("NO DEMO"));
    }

    void undoAndRestartPutTheScreenBack() {
        for (const Level& level : {levelAt(sourcePath("levels/3-short-fuse.level")), microban(1).front()}) {
            Player player({level});
            player.press({"FIRE"});
            const c64::Picture start = player.machine().picture();
            QStringList moves =
                QString::fromStdString(need(solver::solve(level).solution).text)
                    .split(QString::fromUtf8(level.game().spec().moveSeparator), Qt::SkipEmptyParts);
            moves.removeLast();
            const QStringList presses = pressesFor(level, moves.join(' ').toStdString(), Controls::Joystick);
            player.press(presses);
            player.machine().run(8);
            QVERIFY(player.machine().picture() != start);
            for (qsizetype count = moves.size(); count > 0; --count) player.choose("UNDO");
            QVERIFY(player.machine().picture() == start);
            player.press(presses);
            player.choose("RESTART");
            QVERIFY(player.machine().picture() == start);
        }
    }

    void severalSlinkersTakeTurnsAndALoopIsTakenBack() {
        const Level level =
            levelFrom("game: slinkers\n[heights]\n111\n111\n[surfaces]\n.><\n...\n[actors]\nS..\nS.F");
        Player player({level});
        player.press({"FIRE"});
        player.machine().hold(c64::Machine::kRight);
        QVERIFY(player.sees("MOVES 0001"));
        player.machine().hold(c64::Machine::kCentred);
        QVERIFY(player.sees("NEVER COME TO REST", 100) && player.sees("MOVES 0000", 100));
        player.press(pressesFor(level, "2E 2E", Controls::Joystick));
        QVERIFY(player.sees("WON IN 0002"));
    }

    void lookingNamesWhatIsOnACell() {
        Player player({levelFrom("game: slinkers\n[heights]\n1c1\n[surfaces]\n.~.\n[actors]\nSBF\n[actors]\n.T.")});
        player.press({"FIRE"});
        player.choose("LOOK");
        player.press({"RIGHT"});
        QVERIFY(player.sees("HEIGHT 12 ICE BLOCK TNT"));
    }

    void theChoiceOfLevelTurnsPages() {
        Player player(microban(20));
        player.press({"FIRE", "RIGHT", "DOWN", "DOWN", "DOWN", "DOWN", "UP"});
        QVERIFY(player.sees("020 LEVEL 20") && !player.sees("016"));
        player.press({"FIRE"});
        QVERIFY(player.screen().starts_with("LEVEL 19 "));
    }

    void skirmishSaysWhoseTurnItIsAndKeepsTheBestScoresInOrder() {
        const Level level = levelFrom("game: skirmish\n[units]\nPE\n[hp]\n91");
        Player player({level});
        player.press({"FIRE"});
        QVERIFY(player.sees("SELECT UNIT") && player.sees("PLAYER 1  \0079") && player.sees("ENEMY  1  \0071"));
        player.press({"FIRE"});
        QVERIFY(player.sees("YOUR TURN"));
        player.press({"FIRE"});
        player.machine().hold(c64::Machine::kFire);
        QVERIFY(player.sees("ENEMY TURN") && player.sees("PLAYER 1  \0078", 50) && player.sees("YOUR TURN", 50));
        player.machine().hold(c64::Machine::kCentred);
        player.machine().run(2);
        player.press({"RIGHT", "FIRE"});
        for (const char* const moves : {"wait wait attack@0,0:1,0", "attack@0,0:1,0"}) {
            player.press({"FIRE", "FIRE"});
            player.press(pressesFor(level, moves, Controls::Joystick));
        }
        QVERIFY(player.sees("1  0001") && player.sees("2  0002") && player.sees("3  0003") &&
                player.sees("4  ----"));
    }

    void eachTitleHasItsOwnTuneAndTheLevelsCanBeSwitchedOff() {
        std::set<std::vector<int>> tunes;
        for (const std::vector<Level>& levels : packs()) {
            Player player({levels.front()});
            const std::vector<int> notes = player.listen(800);
            QVERIFY(std::set(notes.begin(), notes.end()).size() > 15);
            // A4 is 440 Hz, within half a percent.
            QVERIFY(std::ranges::any_of(notes, [](int pitch) { return std::abs(pitch - 7493) < 37; }));
            tunes.insert(notes);
            player.press({"FIRE"});
            QVERIFY(player.listen(400).size() > 10);
            if (levels.front().game().spec().id == "skirmish") player.press({"FIRE"});
            player.choose("MUSIC");
            QVERIFY(player.listen(200).empty());
            player.machine().hold(c64::Machine::kFire);
            QVERIFY(!player.listen(10).empty());
        }
        QCOMPARE(tunes.size(), 3U);
    }

    void everyNoteIsInTuneOnPalAndNtsc() {
        constexpr int kNotes = 94;
        const Level level = microban(1).front();
        // The title's tune gives way to a scale from C0 to A7, on the first voice alone.
        const c64::Runtime& runtime = *c64::runtimeOf(level.game());
        const int tune = runtime.symbol("game_tune");
        std::string scale{
            static_cast<char>(tune + 6), static_cast<char>((tune + 6) / 256), 0, 0, 0, 0, '\xC0', '\x84'};
        for (char note = 1; note <= kNotes; ++note) scale += note;
        scale += '\xFF';
        std::string prg = need(files::writeProgram({&level, 1}, {}));
        prg.replace(prg.size() - runtime.tail().size() + tune - runtime.symbol("runtime_start"), scale.size(),
                    scale);

        for (const auto& [system, clock] :
             {std::pair{c64::Machine::System::Pal, 985'248}, {c64::Machine::System::Ntsc, 1'022'727}}) {
            const std::vector<int> pitches = Player(level.game(), prg, system).listen(600);
            QCOMPARE(std::ssize(pitches), kNotes);
            for (int note = 0; note < kNotes; ++note) {
                const double wanted = 440 * std::exp2((note - 57) / 12.0) * (1 << 24) / clock;
                // Within half a cent, and the SID's own step.
                QVERIFY2(std::abs(pitches[note] - wanted) < 1 + (0.0003 * wanted),
                         fmt::format("note {} at {} Hz", note, clock).c_str());
            }
        }
    }

    void aJoystickInPortOneMakesNoKeyWheneverItMoves() {
        Player player({levelFrom("game: sokoban\n[board]\n#######\n#-----#\n#@--$.#\n#-----#\n#######")});
        player.press({"FIRE", "RIGHT"});
        QVERIFY(player.sees("MOVES 0001"));
        player.machine().run(8);
        const std::string before = player.screen();
        // A frame has fewer than 20 reads of the keyboard's lines.
        for (const c64::Machine::Joystick moved : kSwitches) {
            for (int delay = 0; delay < 20; ++delay) {
                for (const int reads : {1, 4, 8, 12, 30}) {
                    player.machine().tapPortOne(moved, delay, reads);
                    player.machine().run(reads + 4);
                    QVERIFY2(player.screen() == before,
                             fmt::format("switch {}, reads {} to {}", +moved, delay, delay + reads).c_str());
                }
            }
        }
        player.press({"RIGHT"});
        QVERIFY(player.sees("MOVES 0002"));
    }

    void skirmishFitsEightKilobytes() {
        const QString map = need(files::readFile(MAP_DIR "/skirmish.map"));
        int bytes = 0;
        QMap<QString, int> sizes;
        // Each line gives a segment's start, end and size.
        const QRegularExpression line(R"(\n(\w+) +\w{6}  \w{6}  (\w{6}))");
        for (const QRegularExpressionMatch& match : line.globalMatch(map.section("Segment list", 1)))
            bytes += sizes[match.captured(1)] = match.captured(2).toInt(nullptr, 16);
        // The limit is on the base game, so not on its pictures and tunes, nor on what a release adds: see c64.cfg.
        bytes -= sizes["ASSETS"] + sizes["RELEASE"];
        qInfo("code and state: %d bytes, and %d for a release", bytes, sizes["RELEASE"]);
        QCOMPARE(sizes.size(), 8);
        QVERIFY(bytes <= 8192);
    }
};

QTEST_GUILESS_MAIN(RuntimeTest)
#include "runtime_test.moc"
