// The finished game, worked by keys and mouse.

#include <QSignalSpy>

#include "app/editor/player/player.h"
#include "solver/prover.h"
#include "tests/support/packs.h"
#include "tests/support/window_driver.h"

using namespace tileproof;
using namespace tileproof::test;
using editor::Effects;

namespace {

class PlayerDriver : public WindowDriver {
public:
    explicit PlayerDriver(const QString& pack) : player_(pack, games()) { open(engine_, player_); }

    editor::Player& player() { return player_; }
    QString moves() { return player_.playtest()->moves(); }
    void pressAll(std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys) press(key);
    }
    /// Goes from the intro to the first level that is not yet won.
    void begin() {
        if (find("intro") != nullptr) press(Qt::Key_X);
        pressAll({Qt::Key_Return, Qt::Key_Return});
    }

private:
    editor::Player player_;
    QQmlApplicationEngine engine_;
};

}  // namespace

class PlayerTest : public QObject {
    Q_OBJECT

private slots:
    void aWinItsNameAndTheUnlockingOutliveTheProgram() {
        const PrivateHome home;
        const Scratch scratch;
        const QString pack = writeLetterPack(scratch, "BCD");
        scratch.write("ABOUT.TXT", "\xEF\xBB\xBF<b>By us</b>\r\nfor you\r\n");
        QImage red(4, 4, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(scratch.path("intro.png")));
        {
            PlayerDriver ui(pack);
            QCOMPARE(ui.window().grabWindow().pixelColor(600, 300), QColor(Qt::red));
            ui.press(Qt::Key_X);
            QCOMPARE(ui.textOf("menuTitle"), "Letters");
            ui.pressAll({Qt::Key_Return, Qt::Key_Down, Qt::Key_Return});
            QCOMPARE(ui.textOf("menuNote"), "Win the level before it to open this one.");
            ui.press(Qt::Key_Escape);
            AWAIT_TEXT(ui, "value Simple", "0 / 3");
            ui.begin();
            QCOMPARE(ui.textOf("levelTitle"), "B");
            QCOMPARE(ui.textOf("levelHint"), "H shows a hint");
            ui.press(Qt::Key_H);
            QCOMPARE(ui.textOf("levelHint"), "Go east.");
            QVERIFY(ui.find("compass") != nullptr && ui.find("paint") == nullptr && ui.find("verdict") == nullptr);
            ui.pressAll({Qt::Key_Right, Qt::Key_Right});
            AWAIT_TEXT(ui, "endingText", "You won!");
            // These letters are commands too.
            ui.type("<i>Sara Quartz");
            ui.press(Qt::Key_Return);
            AWAIT_TEXT(ui, "detail 1. B", "Defeated by <i>Sara Quartz");
            ui.press(Qt::Key_Return);
            QCOMPARE(ui.textOf("levelTitle"), "C");
        }
        PlayerDriver ui(pack);
        ui.click("intro");
        AWAIT_TEXT(ui, "value Simple", "1 / 3");
        ui.click("row Simple");
        AWAIT_TEXT(ui, "detail 1. B", "Defeated by <i>Sara Quartz");
        ui.click("row 3. D");
        QVERIFY(!ui.player().playtest()->isActive());
        ui.click("row 2. C");
        QCOMPARE(ui.textOf("levelTitle"), "C");
        ui.click("pauseGame");
        ui.click("row Quit the level");
        ui.click("back");
        ui.click("row About");
        QCOMPARE(ui.textOf("about"), "<b>By us</b>\nfor you");
        ui.click("about");
        ui.click("row Quit");
        QVERIFY(ui.textOf("about").endsWith("for you") && ui.window().isVisible());
        ui.press(Qt::Key_K);
        QVERIFY(!ui.window().isVisible());
    }

    void theBundledPackOpensAndItsIntroGoesByItself() {
        const PrivateHome home;
        PlayerDriver ui({});
        AWAIT_TEXT(ui, "menuTitle", "Slinkers");
        for (const QString section : {"Simple", "Medium", "Hard"}) AWAIT_TEXT(ui, "value " + section, "0 / 10");
    }

    void controlsTakesAKeyForEachCommandInTurnAndKeepsThem() {
        const PrivateHome home;
        const Scratch scratch;
        const QString pack = scratch.write("a.level", "game: slinkers\n[heights]\n111\n111\n[actors]\n..F\nS..");
        {
            PlayerDriver ui(pack);
            ui.pressAll({Qt::Key_X, Qt::Key_Down, Qt::Key_Return, Qt::Key_Return});
            QCOMPARE(ui.textOf("menuNote"), "Press the key for “North”. Escape stops.");
            ui.pressAll({Qt::Key_W, Qt::Key_S, Qt::Key_A, Qt::Key_D});
            // West has taken its key.
            AWAIT_TEXT(ui, "value Look from the left", "none");
            ui.pressAll({Qt::Key_Return, Qt::Key_Down, Qt::Key_Tab, Qt::Key_R, Qt::Key_Escape});
            QCOMPARE(ui.textOf("menuNote"), "Press the key for “Quit the level”. Escape stops.");
            ui.press(Qt::Key_Escape);
            QCOMPARE(ui.textOf("menuTitle") + ui.textOf("menuNote"), "Controls");
            ui.pressAll({Qt::Key_Return, Qt::Key_F10, Qt::Key_Escape});
            QCOMPARE(ui.textOf("menuTitle"), "a");
        }
        QVERIFY(editor::Preferences("keys").keys().isEmpty());
        PlayerDriver ui(pack);
        ui.begin();
        ui.pressAll(
            {Qt::Key_Up, Qt::Key_W, Qt::Key_S, Qt::Key_D, Qt::Key_A, Qt::Key_Tab, Qt::Key_Q, Qt::Key_Return});
        QCOMPARE(ui.moves(), "N S E");
        QCOMPARE(ui.player().stage()->camera()->quarter(), 1);
        ui.press(Qt::Key_F10);
        QCOMPARE(ui.textOf("menuTitle"), "Levels");
        ui.pressAll({Qt::Key_Escape, Qt::Key_Down, Qt::Key_Return});
        ui.click("row Go back to the usual keys");
        QCOMPARE(ui.textOf("value North"), "Up");
        ui.click("row Set each key in turn");
        int asked = 0;
        for (; !ui.textOf("menuNote").isEmpty() && asked < 100; ++asked) ui.press(Qt::Key_J);
        QCOMPARE(asked, 31);
    }

    void keysAreQueuedToolsBuzzAndALossSaysWhy() {
        const PrivateHome home;
        const Scratch scratch;
        PlayerDriver ui(scratch.write(
            "a.level", "game: slinkers\ntools: match\n[heights]\n11111\n11111\n[actors]\nS....\nS.T.F"));
        QSignalSpy tones(ui.player().effects(), &Effects::played);
        ui.begin();
        ui.pressAll({Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_Tab, Qt::Key_Right, Qt::Key_Left});
        QVERIFY(ui.player().playtest()->isAnimating());
        QCOMPARE(ui.moves(), "1E 1E 1W 2E 2W");
        AWAIT(!ui.player().playtest()->isAnimating());
        ui.press(Qt::Key_1);
        ui.clickCell({3, 0});
        QVERIFY(!tones.isEmpty());
        QCOMPARE(tones.back().front().value<Effects::Tone>(), Effects::Buzzer);
        ui.clickCell({2, 1});
        AWAIT_TEXT(ui, "endingText", "You lost");
        CHECK_CONTAINS(ui.textOf("endingCause").toStdString(), "Slinker");
        QCOMPARE(tones.back().front().value<Effects::Tone>(), Effects::Loss);
        ui.press(Qt::Key_Z);
        ui.clickCell({1, 0});
        ui.press(Qt::Key_Left);
        QCOMPARE(ui.moves(), "1E 1E 1W 2E 2W 1W");
        ui.click("held match");
        ui.press(Qt::Key_Escape);
        QVERIFY(ui.player().playtest()->heldSlot() < 0 && ui.find("menuTitle") == nullptr);
        ui.pressAll({Qt::Key_Escape, Qt::Key_Right, Qt::Key_Z});
        QCOMPARE(ui.textOf("menuTitle"), "Paused");
        ui.press(Qt::Key_Escape);
        QCOMPARE(ui.moves(), "1E 1E 1W 2E 2W 1W");
        ui.press(Qt::Key_R);
        QCOMPARE(ui.moves(), "");
    }

    void settingsTurnTheArrowsSetTheVolumesAndExplainSilence() {
        const PrivateHome home;
        const Scratch scratch;
        qputenv("TILEPROOF_SOUNDFONT", "/no/such.sf2");
        PlayerDriver ui(writeLetterPack(scratch, "D"));
        qunsetenv("TILEPROOF_SOUNDFONT");
        ui.begin();
        ui.pressAll({Qt::Key_A, Qt::Key_Right, Qt::Key_Escape});
        ui.click("row Settings");
        QVERIFY(ui.textOf("menuNote").contains("/no/such.sf2"));
        ui.pressAll({Qt::Key_Right, Qt::Key_Right});
        AWAIT_TEXT(ui, "value Music", "90");
        ui.click("slider Effects");
        QCOMPARE((*ui.player().preferences())["effectsVolume"].toInt(), 50);
        ui.click("row Arrows follow the camera");
        ui.pressAll({Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Up, Qt::Key_Down});
        QCOMPARE(ui.moves(), "E E W");
    }

    void aWinIsKeptThoughItsLevelIsLeftAtOnce() {
        const PrivateHome home;
        const Scratch scratch;
        const QString pack = writeLetterPack(scratch, "AB");
        PlayerDriver ui(pack);
        ui.begin();
        ui.pressAll({Qt::Key_Right, Qt::Key_Q});
        AWAIT_TEXT(ui, "detail 1. A", "Defeated");
        QVERIFY(editor::Campaign(pack, games()).level(1) != nullptr);
    }

    void aLevelLooksTheSameAfterItHasBeenPlayed() {
        const PrivateHome home;
        const Scratch scratch;
        PlayerDriver ui(writeLetterPack(scratch, "CD"));
        ui.pressAll({Qt::Key_X, Qt::Key_Return});
        const QImage before = ui.pictureOfMap();
        ui.pressAll({Qt::Key_Return, Qt::Key_Right});
        QCOMPARE(ui.moves(), "E");
        AWAIT(ui.pictureOfMap() != before);
        ui.press(Qt::Key_Q);
        AWAIT(!ui.player().playtest()->isActive() && ui.pictureOfMap() == before);
    }

    void aPackOfAnyGameIsPlayedToAWin_data() {
        QTest::addColumn<QString>("game");
        for (const char* const game : {"sokoban", "skirmish", "colony", "duel"}) QTest::newRow(game) << game;
    }
    void aPackOfAnyGameIsPlayedToAWin() {
        QFETCH(const QString, game);
        const PrivateHome home;
        PlayerDriver ui(sourcePath("levels/" + game + "/pack.json"));
        ui.begin();
        QVERIFY(ui.player().playtest()->isActive() && ui.find("score") == nullptr);
        const solver::Solution solution = need(solver::solve(ui.level()).solution);
        for (const Move move : solution.moves) ui.player().playtest()->playByHand(move);
        AWAIT_TEXT(ui, "endingText", "You won!");
        ui.click("skip");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.player().current(), 1);
    }

    void pausingStopsALiveGamesClock() {
        const PrivateHome home;
        PlayerDriver ui(sourcePath("levels/colony/map-1-the-meadow.level"));
        ui.begin();
        for (const bool runs : {true, false, true}) {
            QCOMPARE(ui.player().turnClock()->isRunning(), runs);
            ui.press(Qt::Key_Escape);
        }
    }

    void theProgramPlaysAPackOrSaysWhyNot() {
        const PrivateHome home;
        const Scratch scratch;
        const QString program = programPath("tileproof-editor");
        QCOMPARE(scratch.run(program, {"--play", "--screenshot", "a.png"}).status, 0);
        const Outcome refused = scratch.run(program, {"--play", "none.json", "--screenshot", "b.png"});
        QCOMPARE(refused.status, 2);
        CHECK_CONTAINS(refused.errors, "none.json: there is no such file");
        QCOMPARE(scratch.names(), QStringList{"a.png"});
    }
};

QTEST_MAIN(PlayerTest)
#include "player_test.moc"
