#include "core/edit/resizing.h"

#include "core/edit/edit.h"
#include "core/game/level_text.h"
#include "core/game/replay.h"
#include "solver/prover.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_levels.h"

using namespace tileproof;
using namespace tileproof::test;

class ResizingTest : public QObject {
    Q_OBJECT

private slots:
    void growingToTheNorthWestAndCroppingGivesTheLevelBack() {
        const Level level = levelFrom(
            "game: slinkers\ntools: match\nsolution: match@1,0 E E\nlocked: 2,0\ndecoys: "
            "barrel@1,0\n[heights]\n111\n[actors]\nSKF");
        const Level grown = need(withBounds(level, {{-2, -1}, {6, 3}}));
        QVERIFY(grown.property("locked") == "4,1" && grown.property("decoys") == "barrel@3,1" &&
                wins(grown, grown.property("solution")));
        QCOMPARE(writeLevelText(need(withBounds(grown, boundsOfContent(grown)))), writeLevelText(level));
        QVERIFY(!withBounds(level, {{}, {65, 1}}));
    }

    void anyBoundsLeaveALevelThatReadsBack() {
        Dice dice(2);
        for (int round = 0; round < 500; ++round) {
            Level level = randomLevel(*games().all()[round % games().all().size()], dice);
            if (const auto solution = solver::solve(level, {.budget = {.states = 500}}).solution;
                solution && !solution->text.empty())
                level.setProperty("solution", solution->text);
            const auto resized =
                withBounds(level, {{dice.below(5) - 2, dice.below(5) - 2}, {1 + dice.below(7), 1 + dice.below(7)}});
            if (resized) QVERIFY2(faultOf(writeLevelText(*resized)).empty(), writeLevelText(*resized).c_str());
        }
    }

    void aStretchedRoomKeepsItsWallsAndItsPieces() {
        const Level level = levelFrom("game: sokoban\n[board]\n######\n#@$-.#\n#----#\n######");
        QCOMPARE(writeLevelText(need(stretched(level, {7, 3}))),
                 "format: 1\ngame: sokoban\n\n[board]\n#######\n#@$--.#\n#######\n");
        QVERIFY(!stretched(level, {4, 3}));
    }

    void aPieceMovesWithoutItsGround() {
        Level level = levelFrom("game: slinkers\ndecoys: block@1,0\n[heights]\n121.\n[actors]\nSB..");
        QVERIFY(movePiece(level, {1, 0}, {3, 0}) && movePiece(level, {2, 0}, {1, 0}));
        QVERIFY(!movePiece(level, {1, 0}, {2, 0}));
        QCOMPARE(writeLevelText(level),
                 writeLevelText(levelFrom("game: slinkers\ndecoys: block@2,0\n[heights]\n121.\n[actors]\nS.B.")));
    }
};

QTEST_GUILESS_MAIN(ResizingTest)
#include "resizing_test.moc"
