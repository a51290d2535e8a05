// A designer's own game in the editor.

#include <QSignalSpy>

#include "app/editor/document/source_text.h"
#include "app/files/disk/disk.h"
#include "tests/support/editor_driver.h"
#include "tests/support/puzzlescript_games.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr int kRuleLine = 38;

/// As a Windows editor saved it, in Latin-1.
QByteArray crates() {
    const TinyGame game{"[ > player | a ] -> [ > player | > a ]", "pa.e\n####\n\nmessage Next\n\npae (caf\xE9)",
                        "all e on a"};
    return QByteArray::fromStdString(game.source()).replace("\n", "\r\n");
}

void goToLine(EditorDriver& ui, int line, int column = 1) {
    ui.click("search");
    QQuickItem* const area = ui.find("source");
    area->forceActiveFocus();
    area->setProperty("cursorPosition", ui.editor().source()->positionOf(line, column));
}

}  // namespace

class SourceTest : public QObject {
    Q_OBJECT

private slots:
    void levelsArePaintedAndSavedWithTheRestOfTheFileKept() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("game.txt", crates()));
        AWAIT_TEXT(ui, "verdict", "Unique");
        ui.paint("wall", {2, 0});
        AWAIT_TEXT(ui, "verdict", "Unsolvable");
        CHECK_CONTAINS(ui.textOf("source").toStdString(), "pa#e");

        ui.click("page pack");
        AWAIT_TEXT(ui, "messages 2", "“Next”");
        ui.click("level 2");
        AWAIT_TEXT(ui, "verdict", "Unique");
        ui.paint("b", {2, 0});
        ui.press(QKeySequence::Save);
        QCOMPARE(scratch.read("game.txt"), crates()
                                               .replace("pa.e", "pa#e")
                                               .replace("pae (", "paf (")
                                               .replace("and e\r\n", "and e\r\nf = E and B\r\n"));
        QCOMPARE(tabsOf(ui.editor()), QStringList{"game.txt"});

        // Undo goes back to the level that it changes.
        ui.press(QKeySequence::Undo);
        ui.press(QKeySequence::Undo);
        QCOMPARE(ui.level().number(), 1);
        ui.press(QKeySequence::Save);
        QCOMPARE(scratch.read("game.txt"), crates());
    }

    void aTypedRuleRechecksEveryLevel() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("game.txt", crates()));
        goToLine(ui, kRuleLine + 1);
        ui.press(Qt::Key_Left);
        ui.type(" cancel");
        AWAIT_TEXT(ui, "verdict", "Unsolvable");
        AWAIT_TEXT(ui, "change 2", "Level 2 can no longer be won.");
        ui.click("change 2");
        QCOMPARE(ui.level().number(), 2);
        ui.press(QKeySequence::Save);
        QCOMPARE(scratch.read("game.txt"), crates().replace("> a ]", "> a ] cancel"));
        ui.click("acceptChanges");
        AWAIT(ui.find("change 2") == nullptr);
    }

    void faultyTextOutlivesPaintingSavingAndACrash() {
        const Scratch scratch;
        const QString path = scratch.write("game.txt", crates());
        const PrivateHome home;
        {
            EditorDriver ui(home);
            ui.editor().opener()->openPath(path);
            goToLine(ui, kRuleLine);
            ui.type("[ pla");
            AWAIT(ui.find("complete Player") != nullptr);
            ui.press(Qt::Key_Tab);
            AWAIT_TEXT(ui, "sourceStatus", "The last good rules stay in force.");
            QVERIFY(ui.textOf("sourceFault 0").startsWith("Line 38: "));
            AWAIT_TEXT(ui, "verdict", "Unique");
            QSignalSpy written(ui.editor().recovery(), &editor::Recovery::written);
            ui.paint("wall", {2, 0});
            AWAIT_TEXT(ui, "verdict", "Unsolvable");
            ui.editor().document()->setText("title", "Last");
            written.clear();
            QVERIFY(written.wait());
        }
        const QByteArray typed = crates()
                                     .replace("[ > player | a ]", "[ Player[ > player | a ]")
                                     .replace("pa.e", "(tileproof title: Last)\r\npa#e");
        EditorDriver ui(home);
        ui.click("accept");
        AWAIT_EQUAL(tabsOf(ui.editor()), QStringList{"game.txt*"});
        QVERIFY(ui.editor().saver()->save());
        QCOMPARE(scratch.read("game.txt"), typed);
    }

    void aGameThatDoesNotCompileOpensToBeMended() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("game.txt", crates().replace("\r\nLEVELS", "\r\n(LEVELS")));
        AWAIT(ui.find("sourceFault 0") != nullptr);
        goToLine(ui, kRuleLine + 3);
        ui.press(Qt::Key_Delete);
        AWAIT_TEXT(ui, "verdict", "Unique");
        ui.press(QKeySequence::Save);
        QCOMPARE(scratch.read("game.txt"), crates());
    }

    void aChangeOnDiskIsLoadedOrAskedAbout() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("game.txt", crates()));
        scratch.write("game.txt", crates().replace("pa.e", "ap.e"));
        AWAIT_TEXT(ui, "verdict", "Unsolvable");
        QCOMPARE(tabsOf(ui.editor()), QStringList{"game.txt"});

        ui.paint("wall", {2, 0});
        scratch.write("game.txt", crates());
        QVERIFY(!ui.editor().saver()->save());
        QCOMPARE(scratch.read("game.txt"), crates());
        AWAIT(ui.editor().diskWatch()->isAsking());
    }

    void playShowsMessagesAndTheRulesThatFire() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("game.txt", crates()));
        ui.editor().pack()->showLevel(1);
        ui.find("source")->setProperty("cursorPosition", 5);
        ui.click("play");
        AWAIT_TEXT(ui, "gameMessage", "Next");
        QCOMPARE(ui.find("source")->property("cursorPosition"), 5);
        ui.press(Qt::Key_Right);
        QCOMPARE(ui.editor().playtest()->moveCount(), 0);
        ui.press(Qt::Key_X);
        ui.press(Qt::Key_Right);
        AWAIT(ui.find("fired 38") != nullptr);
        ui.click("ruleOn");
        AWAIT_TEXT(ui, "sourceStatus", "After line 38: step 1 of 1");
        ui.click("keepSolution");
        ui.press(QKeySequence::Save);
        QCOMPARE(scratch.read("game.txt"), crates().replace("pae (", "(tileproof solution: E)\r\npae ("));
    }

    void theTableAndTheDeedsAreShown() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("game.txt", crates().replace("> a ]\r\n", "> a ]\r\n[ b ] -> [ ]\r\n")));
        ui.click("page rules");
        AWAIT_TEXT(ui, "rule 38", "First needed in level 1");
        AWAIT_TEXT(ui, "rule 39", "It never fires");
        ui.click("counts A");
        AWAIT_TEXT(ui, "verdict", "Unique: just a walk");
        AWAIT_TEXT(ui, "adviseGrain", "Count every step");
        ui.editor().deedChoices()->useEverywhere();
        QVERIFY(ui.editor().document()->edited()->text().contains("(tileproof ignores: A)\r\nOBJECTS"));
    }

    void fromAboveTheSpritesAreTheAuthorsOwn() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("game.txt", crates()));
        ui.click("page sprites");
        ui.click("page palette");
        ui.click("brush wall");
        AWAIT_TEXT(ui, "spriteName", "Wall");
        ui.click("addColour");
        ui.fill("colourName", "#12ab34");
        ui.press(Qt::Key_Return);
        ui.click("pixel 12");
        QVERIFY(ui.editor().document()->edited()->text().contains("red #12ab34\r\n00000\r\n00000\r\n00100\r\n"));
        ui.click("topDown");
        AWAIT_EQUAL(ui.window().grabWindow().pixel(ui.pixelOf({1, 1})), 0xFF12AB34);

        QImage picture(10, 10, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        for (const Point pixel : Size{4, 2}.cells()) picture.setPixel(pixel.x, pixel.y, 0xFF0000FF);
        QVERIFY(picture.save(scratch.path("art.png")));
        ui.editor().sprites()->takeFrom(scratch.path("art.png"));
        QVERIFY(ui.editor().document()->edited()->text().contains("Wall #\r\n#0000ff\r\n00...\r\n.....\r\n"));
    }

    void aNewGameGetsALevelAndAFile() {
        const Scratch scratch;
        const PrivateHome home;
        EditorDriver ui(home);
        ui.click("newGame");
        ui.click("accept");
        AWAIT_TEXT(ui, "verdict", "Unique");
        ui.click("page pack");
        ui.click("duplicateLevel");
        AWAIT_EQUAL(ui.editor().pack()->levelCount(), 3);
        ui.press(QKeySequence::Save);
        ui.fill("path", scratch.path("mine"));
        ui.click("accept");
        AWAIT_EQUAL(tabsOf(ui.editor()), QStringList{"mine.txt"});
        QCOMPARE(levelsAt(scratch.path("mine.txt")).size(), 3U);
    }

    void typingAndAnEditOfTheSamePlaceAreNotMerged() {
        QCOMPARE(need(editor::merged("one two three", "one 2 three", "zero one two three!")), "zero one 2 three!");
        QVERIFY(!editor::merged("one two three", "one 2 three", "one TWO three"));
    }
};

QTEST_MAIN(SourceTest)
#include "source_test.moc"
