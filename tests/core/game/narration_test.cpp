#include "core/game/narration.h"

#include "core/game/replay.h"
#include "tests/support/fixtures.h"
#include "tests/support/puzzlescript_games.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

std::string told(const Level& level, std::string_view moves) {
    std::string text;
    for (const ToldTurn& turn : tellTurns(level, movesIn(level.game(), moves))) text += turn.text + ". ";
    return text;
}

}  // namespace

class NarrationTest : public QObject {
    Q_OBJECT

private slots:
    void eachGameTellsItsTurnsInWords() {
        QCOMPARE(
            told(levelFrom(
                     "game: slinkers\nunique-by: pieces\ntools: match\n[heights]\n11111111\n[actors]\nS..B..KF"),
                 "E E E E match@6,0"),
            "Walk east twice. Push the block at 3,0 east. Push the block at 4,0 east. Match: use it at 6,0. ");
        QCOMPARE(told(levelFrom("game: sokoban\n[board]\n########\n#@---$.#\n########"), "rrrR"),
                 "Walk right 3 times. Push the box at 5,1 right. ");
        QCOMPARE(told(levelFrom("game: skirmish\n[units]\nP..E\nP...\n[hp]\n9..2\n9..."), "move@0,1:1,1 wait"),
                 "Unit 2 moves to 1,1. Wait. ");
        QCOMPARE(told(levelFrom("game: skirmish\n[units]\nPE"), "attack@0,0:1,0"),
                 "Unit 1 attacks the enemy at 1,0. ");
        QCOMPARE(told(TinyGame{kPush, "p.a."}.firstLevel(), "E E"), "Press right. Move the a at 2,0 to 3,0. ");
    }

    void noBundledSolutionIsToldInItsNotation() {
        for (const char* const pack : {"slinkers", "skirmish", "colony", "duel"}) {
            int count = 0;
            for (const Level& level : levelsAt(sourcePath(QString("levels/%1/pack.json").arg(pack)))) {
                const std::string text = told(level, level.property("solution"));
                QVERIFY2(!text.contains('@'), text.c_str());
                count += text.empty() ? 0 : 1;
            }
            QVERIFY2(count > 0, pack);
        }
    }

    void eachBrushSaysWhatItDoes() {
        for (const auto& game : games().all()) {
            for (const Brush& brush : game->spec().brushes) QVERIFY2(brush.tip.ends_with('.'), brush.id.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(NarrationTest)
#include "narration_test.moc"
