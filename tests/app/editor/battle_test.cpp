// Skirmish in the editor.

#include <QSignalSpy>

#include "core/game/level_text.h"
#include "tests/support/editor_driver.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;
using editor::Effects;

class BattleTest : public QObject {
    Q_OBJECT

private slots:
    void aBattleIsPaintedWithItsHitPointsAndOptions() {
        EditorDriver ui;
        ui.editor().opener()->create("skirmish", 4, 2, true);
        ui.paint("player", {0, 0});
        ui.paint("enemy-archer", {3, 0});
        ui.paint("wave2", {3, 1});
        ui.press(Qt::Key_D);
        ui.clickCell({3, 1});
        ui.press(Qt::Key_U);
        ui.clickCell({0, 0});
        ui.paint("wall", {2, 0});
        AWAIT_TEXT(ui, "verdict", "Multiple");
        ui.fill("setting turn-limit", "3");
        ui.press(Qt::Key_Return);
        AWAIT_TEXT(ui, "verdict", "Unsolvable");
        ui.click("setting difficulty");
        ui.press(Qt::Key_Down);
        ui.press(Qt::Key_Return);
        QCOMPARE(writeLevelText(ui.level()),
                 "format: 1\ngame: skirmish\nturn-limit: 3\ndifficulty: "
                 "hard\n\n[units]\nP.#X\n....\n\n[hp]\n4..3\n....\n\n"
                 "[wave-2]\n....\n...E\n\n[hp-2]\n....\n...2\n");
        AWAIT_TEXT(ui, "verdict", "Unsolvable");
        QCOMPARE(ui.textOf("tag PLAYER 1"), "PLAYER 1  ♥4");
        QCOMPARE(ui.textOf("tag WAVE 2"), "WAVE 2  ♥2");
    }

    void aBattleIsFoughtByMouseAndByKeys() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", "game: skirmish\nturn-limit: 4\n[units]\nP...E\n[hp]\n3...2"));
        QSignalSpy tones(ui.editor().effects(), &Effects::played);
        QStringList statuses;
        connect(ui.editor().orders(), &editor::Orders::changed, this, [&] {
            if (!statuses.endsWith(ui.editor().orders()->status())) statuses << ui.editor().orders()->status();
        });
        ui.press(Qt::Key_F5);
        AWAIT_TEXT(ui, "battleStatus", "SELECT UNIT");
        ui.clickCell({0, 0});
        QCOMPARE(ui.editor().stage()->overlay(editor::Stage::Choices)->marks().size(), 3U);
        statuses.clear();
        ui.clickCell({2, 0});
        AWAIT_EQUAL(statuses, QStringList({"YOUR TURN", "ENEMY TURN", "YOUR TURN"}));
        QCOMPARE(ui.textOf("counters"), "Turns left: 3");
        ui.clickCell({3, 0});
        AWAIT_TEXT(ui, "tag PLAYER 1", "PLAYER 1  ♥2");
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_Right, Qt::Key_Return}) ui.press(key);
        AWAIT_TEXT(ui, "battleStatus", "YOU WIN");
        QCOMPARE(ui.textOf("score"), "Score: 3");
        QCOMPARE(ui.textOf("bestScores"), "1.  3");

        ui.press(Qt::Key_R);
        for (int turn = 0; turn < 3; ++turn) ui.press(Qt::Key_W);
        ui.click("order Wait");
        AWAIT_TEXT(ui, "battleStatus", "GAME OVER");
        QList<Effects::Tone> heard;
        for (const QList<QVariant>& call : std::as_const(tones)) heard << call.front().value<Effects::Tone>();
        QCOMPARE(heard.first(6), QList({Effects::Move, Effects::Move, Effects::Attack, Effects::Attack,
                                        Effects::Death, Effects::Win}));
        QCOMPARE(heard.back(), Effects::Loss);
    }

    void aMouseAtRestLeavesTheCursorWhereTheKeysPutIt() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", "game: skirmish\n[units]\nPE.\n[hp]\n91."));
        ui.editor().playtest()->start();
        ui.hover({2, 0});
        const QPoint mouse = ui.pixelOf({2, 0});
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_Right}) ui.press(key);
        // As when something opens over the mouse, and closes again.
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(&ui.window(), &leave);
        QTest::mouseMove(&ui.window(), mouse);
        QCOMPARE(ui.editor().stage()->hovered(), Point(1, 0));
        ui.hover({0, 0});
        QCOMPARE(ui.editor().stage()->hovered(), Point(0, 0));
    }

    void aMouseThatIsFirstReportedAfterTheKeysLeavesTheCursorToo() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", "game: skirmish\n[units]\nPE.\n[hp]\n91."));
        ui.editor().playtest()->start();
        const QPoint mouse = ui.pixelOf({2, 0});
        ui.point("play");
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_Right}) ui.press(key);
        QTest::mouseMove(&ui.window(), mouse);
        QCOMPARE(ui.editor().stage()->hovered(), Point(1, 0));
        QTest::mouseMove(&ui.window(), mouse + QPoint(1, 0));
        QCOMPARE(ui.editor().stage()->hovered(), Point(2, 0));
    }

    void bestScoresOutliveANewTitleButNotANewBattleAndWatchingEarnsNone() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", "game: skirmish\n[units]\nPE\n[hp]\n91"));
        for (const int waits : {2, 0, 1}) {
            ui.editor().playtest()->start();
            for (int turn = 0; turn < waits; ++turn) ui.press(Qt::Key_W);
            for (const Qt::Key key : {Qt::Key_1, Qt::Key_Right, Qt::Key_Space}) ui.press(key);
            AWAIT_TEXT(ui, "battleStatus", "YOU WIN");
        }
        ui.editor().document()->setText("title", "Another");
        ui.editor().playtest()->watch("attack@0,0:1,0");
        AWAIT_TEXT(ui, "battleStatus", "YOU WIN");
        QCOMPARE(ui.textOf("bestScores"), "1.  1\n2.  2\n3.  3");
        ui.editor().document()->setText("defend", "yes");
        ui.press(Qt::Key_F5);
        QCOMPARE(ui.textOf("bestScores"), "None yet");
    }
};

QTEST_MAIN(BattleTest)
#include "battle_test.moc"
