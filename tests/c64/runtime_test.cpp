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
#include "tests/support/fixtures.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

const QMap<QString, c64::Machine::Joystick> kSwitches{{"UP", c64::Machine::kUp},
                                                      {"DOWN", c64::Machine::kDown},
                                                      {"LEFT", c64::Machine::kLeft},
                                                      {"RIGHT", c64::Machine::kRight},
                                                      {"FIRE", c64::Machine::kFire}};

class Player {
public:
    explicit Player(const std::vector<Level>& levels)
        : runtime_(*c64::runtimeOf(levels.front().game())),
          machine_(need(files::writeProgram(levels, {.title = "Our pack"}))) {
        machine_.run(100);
    }

    /// Starts a program of that game, and does not wait for its title.
    Player(const Game& game, std::string_view prg, c64::Machine::System system)
        : runtime_(*c64::runtimeOf(game)), machine_(prg, system) {}

    c64::Machine& machine() { return machine_; }

    /// Waits after each press for the game to want the next.
    void press(const QStringList& presses) {
        for (const QString& name : presses) {
            machine_.hold(kSwitches.value(name));
            machine_.run(2);
            machine_.hold(c64::Machine::kCentred);
            machine_.run(2);
            machine_.run(400, {runtime_.symbol("await_key"), runtime_.symbol("paint_logo")});
        }
    }

    /// Opens the menu, and takes the item of that name.
    void choose(std::string_view item) {
        press({"FIRE"});
        for (int tries = 0; tries < 20 && !screen().substr(0, 40).contains(item); ++tries) press({"RIGHT"});
        press({"FIRE"});
    }

    [[nodiscard]] std::string screen() const {
        const auto codes = machine_.ram().subspan(0xCC00, 1000);
        return {codes.begin(), codes.end()};
    }

    bool sees(std::string_view text, int frames = 10) {
        for (; frames > 0 && !screen().contains(text); --frames) machine_.run(1);
        return screen().contains(text);
    }

    /// The pitches of the notes that start in some frames.
    std::vector<int> listen(int frames) {
        std::vector<int> notes;
        std::array<bool, 3> wasOn{};
        for (; frames > 0; --frames) {
            machine_.run(1);
            for (std::size_t voice = 0; voice < 3; ++voice) {
                const auto sid = machine_.chips().subspan(0x400 + (7 * voice));
                const bool isOn = (sid[4] & 1) != 0 && machine_.chips()[0x418] == 15;
                if (!std::exchange(wasOn[voice], isOn) && isOn) notes.push_back(sid[0] + (256 * sid[1]));
            }
        }
        return notes;
    }

private:
    const c64::Runtime& runtime_;
    c64::Machine machine_;
};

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

/// From the title, through every level, to a choice of level with a score for each on its page.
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
    QVERIFY(player.sees("CHOOSE A LEVEL") && !player.screen().contains("----"));
}

}  // namespace

class RuntimeTest : public QObject {
    Q_OBJECT

private slots:
    void aJoystickAloneWinsEachPackLevelAfterLevel() {
        for (const std::vector<Level>& levels : packs()) {
            Player player(levels);
            QVERIFY(player.sees("OUR PACK"));
            winInTurn(player, levels, [](const Level& level) { return need(solver::solve(level).solution).text; });
        }
    }

    void aJoystickWinsTheWholeSlinkersPackInOneProgram() {
        const std::vector<Level> levels = levelsAt(sourcePath("levels/slinkers/pack.json"));
        Player player(levels);
        winInTurn(player, levels, [](const Level& level) { return std::string(level.property(key::kSolution)); });
    }

    void leftAloneTheTitlePlaysEachDemoToItsEnd() {
        for (const std::vector<Level>& levels : packs()) {
            Player player(levels);
            const c64::Runtime& runtime = *c64::runtimeOf(levels.front().game());
            for (std::size_t level = 0; level < levels.size(); ++level) {
                QVERIFY(player.machine().run(10'000, {runtime.symbol("pause_on_ending")}));
                QCOMPARE(player.machine().ram()[runtime.symbol("status")], static_cast<int>(Status::Won));
                QVERIFY(player.sees("DEMO ") && player.sees("PRESS FIRE", 200));
            }
        }
    }

    void theTitlePassesOverLevelsThatHaveNoDemo() {
        const Level sealed = levelFrom("game: slinkers\ntitle: Sealed\n[heights]\n1.1\n[actors]\nS.F");
        const Level open = levelFrom("game: slinkers\ntitle: Open\nsolution: E\n[heights]\n11\n[actors]\nSF");
        Player some({sealed, open, sealed});
        for (int round = 0; round < 2; ++round)
            QVERIFY(some.sees("DEMO OPEN", 1500) && some.sees("PRESS FIRE", 300));

        // With no demo at all, the title and the choice of level stay as they are.
        Player none({sealed, sealed, sealed});
        QVERIFY(!none.machine().run(3000, {c64::runtimeOf(sealed.game())->symbol("clear_screen")}));
        none.press({"FIRE"});
        QVERIFY(none.sees("\006001 SEALED"));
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

    void eachTitleHasItsOwnTuneWhichStopsForTheLevel() {
        std::set<std::vector<int>> tunes;
        for (const std::vector<Level>& levels : packs()) {
            Player player({levels.front()});
            const std::vector<int> notes = player.listen(800);
            QVERIFY(std::set(notes.begin(), notes.end()).size() > 15);
            // A4 is 440 Hz, within half a percent.
            QVERIFY(std::ranges::any_of(notes, [](int pitch) { return std::abs(pitch - 7493) < 37; }));
            tunes.insert(notes);
            player.press({"FIRE"});
            QVERIFY(player.listen(100).empty());
            player.machine().hold(c64::Machine::kFire);
            QVERIFY(!player.listen(10).empty());
        }
        QCOMPARE(tunes.size(), 3U);
    }

    void everyNoteIsInTuneOnPalAndNtsc() {
        constexpr int kNotes = 94;
        const Level level = microban(1).front();
        // The title's tune gives way to a scale from C0 to A7, on the first voice alone.
        const int tune = c64::runtimeOf(level.game())->symbol("game_tune");
        std::string scale{
            static_cast<char>(tune + 6), static_cast<char>((tune + 6) / 256), 0, 0, 0, 0, '\xC0', '\x84'};
        for (char note = 1; note <= kNotes; ++note) scale += note;
        scale += '\xFF';
        std::string prg = need(files::writeProgram({&level, 1}, {}));
        prg.replace(2 + tune - c64::kLoadAddress, scale.size(), scale);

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
        int segments = 0;
        // Each line gives a segment's start, end and size. ASSETS are the pictures and the tune.
        const QRegularExpression line(R"(\n(\w+) +\w{6}  \w{6}  (\w{6}))");
        for (const QRegularExpressionMatch& match : line.globalMatch(map.section("Segment list", 1))) {
            if (match.captured(1) != "ASSETS") bytes += match.captured(2).toInt(nullptr, 16);
            ++segments;
        }
        qInfo("code and state: %d bytes", bytes);
        QCOMPARE(segments, 7);
        QVERIFY(bytes <= 8192);
    }
};

QTEST_GUILESS_MAIN(RuntimeTest)
#include "runtime_test.moc"
