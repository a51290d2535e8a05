// Colony and Duel in the editor.

#include "core/game/level_text.h"
#include "tests/support/editor_driver.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

void order(EditorDriver& ui, Point cell, const QString& item) {
    ui.clickCell(cell);
    ui.click("item " + item);
}

}  // namespace

class MenusTest : public QObject {
    Q_OBJECT

private slots:
    void aColonyIsPaintedAndWonByMouse() {
        EditorDriver ui;
        ui.editor().opener()->create("colony", 4, 2, false);
        ui.paint("hive", {0, 0});
        ui.paint("hive", {3, 0});
        ui.paint("ants-255", {0, 0});
        ui.paint("food", {1, 0});
        ui.paint("rock", {0, 1});
        ui.paint("wild", {3, 1});
        ui.paint("fortified", {3, 0});
        ui.paint("food-50", {1, 0});
        ui.fill("setting turn-limit", "4");
        ui.press(Qt::Key_Return);
        ui.click("select");
        ui.clickCell({3, 0});
        ui.click("page cell");
        ui.fill("layer ants", "37");
        ui.press(Qt::Key_Return);
        QCOMPARE(writeLevelText(ui.level()),
                 "format: 1\ngame: colony\nturn-limit: 4\n\n[tiles]\nHF.H\n#...\n\n[owners]\n1 . . 2\n. . . 3\n\n"
                 "[ants]\n255   .   .  37\n  .   .   .  25\n\n[food]\n . 50  .  .\n .  .  .  "
                 ".\n\n[flags]\n...W\n....\n");
        AWAIT_TEXT(ui, "verdict", "Unique");

        ui.click("play");
        QVERIFY(!ui.editor().turnClock()->isRunning());
        ui.hover({3, 1});
        AWAIT_TEXT(ui, "facts", "Owner: wild insects (3)\nAnts: 25\nFood: 0");
        ui.clickCell({2, 1});
        QCOMPARE(ui.editor().menus()->items(), QStringList{"Wait"});
        ui.press(Qt::Key_H);
        AWAIT_TEXT(ui, "hintText", "Gather the food at 1,0. That wins in 4 moves.");
        order(ui, {1, 0}, "Gather");
        order(ui, {1, 0}, "Spread");
        order(ui, {2, 0}, "Spread");
        ui.hover({3, 0});
        CHECK_CONTAINS(ui.textOf("facts").toStdString(), "against 80: you would win");
        order(ui, {3, 0}, "Fight");
        AWAIT_TEXT(ui, "endingText", "You won!");
        QCOMPARE(ui.textOf("charted Enemy ants"), "Enemy ants: 0");
        ui.click("keepSolution");
        QCOMPARE(std::string(ui.level().property("solution")), "gather@1,0 spread@1,0 spread@2,0 spread@3,0");
    }

    void turnsPassByThemselvesUntilPausedAndAreCharted() {
        EditorDriver ui(sourcePath("levels/colony/map-1-the-meadow.level"));
        const editor::Playtest& playtest = *ui.editor().playtest();
        ui.click("play");
        for (int count = 0; count < 4; ++count) ui.click("faster");
        QCOMPARE(ui.textOf("speed"), "8×");
        ui.clickCell({3, 16});
        const int before = playtest.moveCount();
        AWAIT(playtest.moveCount() >= before + 3);
        QVERIFY(ui.find("item Spread") != nullptr);
        ui.click("pause");
        QVERIFY(!ui.editor().turnClock()->isRunning());
        const int paused = playtest.moveCount();
        ui.click("step");
        QCOMPARE(playtest.moveCount(), paused + 1);
        ui.press(Qt::Key_P);
        QVERIFY(ui.editor().turnClock()->isRunning());
        ui.press(Qt::Key_Z);
        QVERIFY(!ui.editor().turnClock()->isRunning());
        const editor::RowModel& series = *ui.editor().chart()->series();
        QCOMPARE(series.count(), 2);
        QCOMPARE(series.get(1)["values"].value<QList<int>>().size(), playtest.moveCount() + 1);
    }

    void aBadScriptShowsItsLineAndIsSaved() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", "game: colony\n[tiles]\nH.H\n[owners]\n1 . 2\n[ants]\n9 . 9\n"));
        ui.click("listing");
        ui.fill("script", "attack\r\revery 2: advanse");
        AWAIT_TEXT(ui, "scriptFault",
                   "Line 2 of the script: expected an order (attack, forage, advance, spread, gather or wait), not "
                   "'advanse'.");
        AWAIT_TEXT(ui, "problems", "Problems: 1");
        ui.press(QKeySequence::Save);
        QVERIFY(scratch.read("a.level").endsWith("[script]\nattack\nevery 2: advanse\n"));
        CHECK_CONTAINS(scratch.tileproof({"check", "a.level"}).errors,
                       "a.level:15:10: the level is not playable: line 2 of the script");
        ui.fill("script", "wait");
        QCOMPARE(ui.level().listing().at(0).text, "wait");
        QCOMPARE(ui.textOf("scriptFault"), "");
    }

    void aDuelIsMadeWithTheCardEditorAndWonByMouse() {
        EditorDriver ui;
        ui.editor().opener()->create("duel", 3, 8, true);
        ui.click("listing");
        ui.click("record 2 remove");
        ui.click("addRecord");
        ui.fill("record 2 name", "ember imp\r");
        AWAIT_TEXT(ui, "recordFault", "There is already a card called 'ember imp'.");
        ui.fill("record 2 name", "<b>Wisp\r");
        ui.fill("record 2 power", "7\r");
        ui.click("record 2 faction");
        ui.press(Qt::Key_Home);
        ui.press(Qt::Key_Down);
        ui.press(Qt::Key_Return);
        ui.click("listing");
        ui.paint("card-3", {0, 7});
        ui.paint("card-2", {1, 7});
        ui.clickCell({0, 2});
        ui.paint("card-1", {0, 5});
        ui.clickCell({1, 3});
        ui.fill("setting turn-limit", "2\r");
        QCOMPARE(ui.textOf("face <b>Wisp"), "<b>Wisp");
        CHECK_CONTAINS(writeLevelText(ui.level()), "<b>Wisp: faction water, cost 1, power 7, needs 1\n");
        AWAIT_TEXT(ui, "verdict", "Unique");

        ui.click("play");
        ui.clickCell({0, 7});
        QCOMPARE(ui.editor().menus()->items(), (QStringList{"Add as shield", "Add as resource"}));
        ui.clickCell({0, 7});
        order(ui, {1, 7}, "Add as resource");
        order(ui, {0, 7}, "Summon");
        ui.clickCell({0, 4});
        ui.clickCell({0, 2});
        AWAIT_TEXT(ui, "state <b>Wisp", "tapped");
        ui.click("order End turn");
        AWAIT_TEXT(ui, "state Ember Imp", "tapped");
        AWAIT_TEXT(ui, "gameStatus", "Your turn");
        ui.clickCell({0, 4});
        ui.clickCell({0, 2});
        AWAIT_TEXT(ui, "endingText", "You won!");
        ui.clickCell({1, 3});
        QVERIFY(ui.editor().menus()->items().isEmpty() && ui.find("order End turn") == nullptr);
    }

    void nothingElseIsPossibleWhileAnAttackOrAnInspectionIsOpen() {
        EditorDriver ui(sourcePath("levels/templates/6-card-table.level"));
        const editor::Menus& menus = *ui.editor().menus();
        ui.click("play");
        order(ui, {0, 7}, "Summon");
        const auto tryEverything = [&] {
            ui.clickCell({1, 7});
            ui.click("order End turn");
            for (const Qt::Key key : {Qt::Key_E, Qt::Key_Z, Qt::Key_1, Qt::Key_H}) ui.press(key);
            QVERIFY(menus.isLocked() && menus.items().isEmpty() && ui.editor().hints()->advice().isEmpty());
            QCOMPARE(ui.editor().playtest()->moveCount(), 1);
        };
        ui.clickCell({0, 4});
        QCOMPARE(ui.textOf("gameStatus"), "Choose a target");
        tryEverything();
        ui.clickCell({0, 4});
        QVERIFY(!menus.isLocked());

        order(ui, {0, 3}, "Inspect");
        CHECK_CONTAINS(ui.textOf("inspected").toStdString(), "Power 3, cost 2, uses 1 water");
        tryEverything();
        ui.click("closeInspection");
        QVERIFY(!menus.isLocked() && ui.find("inspected") == nullptr);
    }
};

QTEST_MAIN(MenusTest)
#include "menus_test.moc"
