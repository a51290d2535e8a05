#include "core/game/replay.h"
#include "core/games/puzzlescript/counting.h"
#include "core/games/puzzlescript/show/rule_steps.h"
#include "tests/support/fixtures.h"
#include "tests/support/puzzlescript_games.h"

using namespace tileproof;
using namespace tileproof::puzzlescript;
using namespace tileproof::test;

namespace {

constexpr Move kEast = 1;
constexpr Move kWest = 3;

std::unique_ptr<Session> sessionOf(const Level& level) {
    return level.game().play().shownSession(level, {.isForPlayer = true});
}

/// Each frame's time, sounds and message.
std::string framesOf(const Turn& turn) {
    std::string text;
    for (const Frame& frame : turn.frames) {
        text += "[" + frame.message.value_or(std::to_string(frame.milliseconds.value_or(-1)));
        for (const Sound sound : frame.sounds) text += " #" + std::to_string(sound);
        text += "]";
    }
    return text;
}

}  // namespace

class PuzzleScriptShowTest : public QObject {
    Q_OBJECT

private slots:
    void turnsComeAtTheirPaceWithTheirSoundsAndMessages() {
        QByteArray source =
            TinyGame{
                "[ > player | a ] -> [ > player | c ] sfx1 message Ouch\nright [ c | no wall ] -> [ | d ] "
                "again\nright [ d stationary player ] -> win",
                "message Hello\npa.#\nmessage Bye", "", "again_interval 0.3"}
                .source()
                .c_str();
        source.replace("SOUNDS\n", "SOUNDS\nsfx1 11\nplayer move right 22\nplayer cantmove 33\nendlevel 44\n");
        const auto session = sessionOf(levelsOfSource(source.toStdString()).front());
        QCOMPARE(framesOf(session->opening()), "[Hello]");
        QCOMPARE(framesOf(session->play(kWest)), "[0 #33]");
        QCOMPARE(framesOf(session->play(kEast)), "[100 #11 #22][Ouch]");
        QCOMPARE(framesOf(session->play(kEast)), "[100 #22]");

        const TinyGame falling{"right [ stationary a | no a ] -> [ > a | ] again", "pa..", "",
                               "again_interval 0.3"};
        QCOMPARE(framesOf(sessionOf(falling.firstLevel())->play(kWest)), "[300][100]");
        QCOMPARE(framesOf(sessionOf(TinyGame{"", "pe\nmessage Bye", "all player on e"}.firstLevel())->play(kEast)),
                 "[100][Bye]");
    }

    void undoSkipsBumpsAndRestartGoesToTheCheckpoint() {
        const auto session = sessionOf(TinyGame{"late [ player c ] -> checkpoint", "p.c.#"}.firstLevel());
        QCOMPARE(session->extraMoves().restart, kNoMove);
        for (int count = 0; count < 5; ++count) session->play(kEast);
        QVERIFY(session->undo());
        QCOMPARE(session->history().size(), 2U);
        session->play(kWest);
        session->play(session->extraMoves().restart);
        QCOMPARE(boardOf(session->position()), ". . c+player . wall");

        const auto strict = sessionOf(TinyGame{.prelude = "noundo"}.firstLevel());
        strict->play(kEast);
        QVERIFY(!strict->undo());
    }

    void theScreenFlicksOrFollows() {
        const auto cornerAfter = [](const char* prelude, int steps) {
            const auto session = sessionOf(TinyGame{.level = "p.......", .prelude = prelude}.firstLevel());
            for (; steps > 0; --steps) session->play(kEast);
            const Area screen = need(session->scene().screen);
            return std::pair(screen.corner.x, screen.size.width);
        };
        QCOMPARE(cornerAfter("flickscreen 3x3", 5), std::pair(3, 3));
        QCOMPARE(cornerAfter("flickscreen 3x3", 6), std::pair(6, 2));
        QCOMPARE(cornerAfter("zoomscreen 3x3", 5), std::pair(4, 3));
        QCOMPARE(cornerAfter("zoomscreen 3x3", 7), std::pair(5, 3));
    }

    void aMoveIsToldRuleByRule() {
        const Level level =
            TinyGame{"[ > player | a ] -> [ > player | > a ]\n[ b ] -> [ a ]\nlate [ a e ] -> [ c e ]", "pae"}
                .firstLevel();
        const RuleSteps fired = stepsOfLastMove(level, std::vector{kWest, kEast}, 1);
        QCOMPARE(fired.lines, (std::vector{38, 40}));
        QCOMPARE(fired.steps.size(), 2U);
        QVERIFY(fired.steps[0].arrows ==
                (std::vector{std::pair(Point{0, 0}, Direction::East), std::pair(Point{1, 0}, Direction::East)}));
        QVERIFY((fired.steps[1].changedCells == std::vector{Point{2, 0}}));
    }

    void aShadowIsRestlessAndCanBeIgnored() {
        Level level = TinyGame{"late [ c ] -> [ ]\nlate [ player ] -> [ player c ]", "p.....ec", "all player on e"}
                          .firstLevel();
        const std::vector<Move> moves(6, kEast);
        const std::vector<ObjectId> restless = restlessObjects(level, moves);
        QCOMPARE(restless.size(), 1U);
        setCounted(level, restless[0], false);
        QCOMPARE(std::string(level.property("ignores")), "C");
        QVERIFY(restlessObjects(level, moves).empty());
    }
};

QTEST_GUILESS_MAIN(PuzzleScriptShowTest)
#include "puzzlescript_show_test.moc"
