// The solver's aids in the editor.

#include "tests/support/editor_driver.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;
using editor::Stage;

namespace {

constexpr const char* kTwoWays = "game: slinkers\n[heights]\n11011\n11011\n[actors]\nSB..F\n.B...";

std::string marksOf(EditorDriver& ui, Stage::Layer layer) {
    std::string text;
    for (const auto& [piece, cell, lift, degrees] : ui.editor().stage()->overlay(layer)->marks())
        text += std::string(piece) + "@" + toText(cell) + " ";
    return text;
}

}  // namespace

class AidsTest : public QObject {
    Q_OBJECT

private slots:
    void bothWaysShowWithWhereTheyPartAndCanBeScrubbed() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", kTwoWays));
        AWAIT_TEXT(ui, "verdict", "Multiple");
        QVERIFY(ui.find("way One way") != nullptr && ui.find("tag 1") != nullptr);
        QCOMPARE(marksOf(ui, Stage::Findings), "parting@0,0 ");
        AWAIT(ui.textOf("estimate").startsWith("Estimated difficulty: "));
        ui.click("way Another");
        ui.click("timeline");
        QCOMPARE(ui.textOf("timelineCount"), "3 / 6");
        QCOMPARE(ui.editor().stage()->relief().stackHeights[Point(2, 1)], 2);
        QVERIFY(!ui.editor().stage()->overlay(Stage::Trails)->isEmpty());
        ui.press(Qt::Key_V);
        QVERIFY(ui.editor().stage()->overlay(Stage::Trails)->isEmpty() && !ui.editor().document()->isModified());
        QCOMPARE(ui.editor().stage()->relief().stackHeights[Point(2, 1)], 0);
    }

    void aShortCutAndIdlePiecesShowAndNeedlessDeedsCanBeDropped() {
        const Scratch scratch;
        EditorDriver ui(scratch.write(
            "a.level", "game: slinkers\nsolution: W E E E E E\n[heights]\n1111011\n[actors]\n.BSB..F"));
        AWAIT_TEXT(ui, "tag idle", "idle");
        QVERIFY(ui.find("way Short cut") != nullptr);
        ui.click("dropNeedless");
        QCOMPARE(std::string(ui.level().property("solution")), "E E E E");
        ui.click("problems");
        ui.click("problem 1,0");
        QVERIFY(need(ui.editor().selection()->area()).corner == Point({1, 0}));
    }

    void anUnsolvableLevelShowsItsReachAndHowToMendIt() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", "game: slinkers\n[heights]\n1121\n[actors]\nS..F"));
        AWAIT_TEXT(ui, "estimate", "The shaded tiles are all that can ever be reached.");
        QCOMPARE(marksOf(ui, Stage::Findings), "reached@0,0 reached@1,0 ");
        AWAIT_TEXT(ui, "reason", "With the ground at 2,0 one lower it can be won.");
        QVERIFY(marksOf(ui, Stage::Blame) == "blamed@2,0 " && ui.find("way Closest attempt") != nullptr);
        ui.press(Qt::Key_M);
        AWAIT_TEXT(ui, "suggestStatus", "Point at one to see it, and click to apply it.");
        ui.point("suggestion 0");
        AWAIT(!ui.editor().stage()->overlay(Stage::Ghost)->isEmpty());
        QVERIFY(!marksOf(ui, Stage::Hint).empty());
        ui.click("suggestion 0");
        AWAIT_TEXT(ui, "verdict", "Unique: just a walk");
        QVERIFY(ui.find("suggestion 0") == nullptr && marksOf(ui, Stage::Hint).empty());
    }

    void aPlanIsPickedShownAndKept() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", kTwoWays));
        AWAIT_TEXT(ui, "reason", "It can be won in 2 ways. They share no deed.");
        ui.click("plan 2");
        QVERIFY(ui.find("way Way 2") != nullptr);
        ui.press(Qt::Key_M);
        AWAIT_TEXT(ui, "suggestStatus", "Point at one to see it, and click to apply it.");
        ui.click("suggestion 0");
        AWAIT_TEXT(ui, "minimal text", "Push the block at 1,1 east");

        ui.editor().opener()->openText("game: sokoban\n[board]\n######\n#@---#\n#-$--#\n#--.-#\n#----#\n######");
        ui.click("takeGrain");
        AWAIT_TEXT(ui, "verdict", "Unique");
    }

    void theSolutionPageHasTurnsDeedsAndTraps() {
        EditorDriver ui(sokobanPath("microban01_0001.sok"));
        ui.click("solution");
        AWAIT_TEXT(ui, "turn 3", "Push the box at 1,3 up");
        ui.click("trap 1");
        QVERIFY(ui.find("way Trap") != nullptr);
        ui.click("deed 2");
        QVERIFY(ui.find("way Trap") == nullptr && ui.textOf("timelineCount") == "8 / 33");
        QCOMPARE(marksOf(ui, Stage::Blame), "chosen@3,4 ");
        // Pushing the other box down waits only for the first deed.
        QCOMPARE(ui.editor().solution()->deeds()->get(4)["column"].toInt(), 1);
    }

    void aPieceIsDraggedAndShowsItsDeadSquaresAndAnEdgeIsDragged() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", "game: sokoban\n[board]\n#######\n#@-$-.#\n#######"));
        ui.press(Qt::Key_G);
        ui.drag({3, 1}, {4, 1});
        QVERIFY(ui.level().stackAt({3, 1}).empty() && ui.level().stackAt({4, 1}).size() == 1);
        AWAIT_EQUAL(marksOf(ui, Stage::DeadSquares), "dead@1,1 ");
        ui.press(Qt::Key_C);
        ui.dragItem("edge 3", (ui.pixelOf({1, 1}) + ui.pixelOf({2, 1})) / 2);
        QVERIFY(ui.level().size() == Size(5, 3) && ui.level().stackAt({2, 1}).size() == 1);
    }

    void theMenusHaveEveryCommandAndHelpHasTheRules() {
        EditorDriver ui;
        QStringList listed;
        for (const QObject* const menu : ui.window().findChildren<QObject*>(QRegularExpression("^menu ")))
            listed << menu->property("names").toString().split(", ");
        const QVariantList commands = ui.window().findChild<QObject*>("allCommands")->property("all").toList();
        QVERIFY(commands.size() > 100);
        for (const QVariant& command : commands)
            QVERIFY2(listed.count(command.value<QObject*>()->property("name").toString()) == 1,
                     qPrintable(command.value<QObject*>()->property("name").toString()));
        ui.click("heading View");
        ui.click("item elevations");
        AWAIT_TEXT(ui, "tag elevation 4,3", "1");
        ui.press(Qt::Key_F1);
        AWAIT(ui.textOf("helpText").contains("Steer a Slinker"));
    }

    void whatIfFollowsTheToolInHand() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", kTwoWays));
        ui.press(Qt::Key_E);
        ui.press(Qt::Key_W);
        AWAIT_TEXT(ui, "whatIfProgress", "Erase. Tried 10 of 10 cells.");
        CHECK_CONTAINS(marksOf(ui, Stage::Outcomes), "if-breaks@0,0 if-unique@1,0");
        // The Slinker would hide it.
        QCOMPARE(ui.editor().stage()->overlay(Stage::Outcomes)->marks().front().lift, 1);
        ui.click("brush tile");
        AWAIT_TEXT(ui, "whatIfProgress", "Paint: Tile. Tried 10 of 10 cells.");
        QCOMPARE(marksOf(ui, Stage::Outcomes), "");
    }

    void generatedLevelsKeepLockedCellsAndOpenUnsaved() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", kTwoWays));
        ui.press(Qt::Key_R);
        ui.drag({0, 0}, {0, 1});
        ui.press(Qt::CTRL | Qt::Key_L);
        QCOMPARE(marksOf(ui, Stage::Locks), "locked@0,0 locked@0,1 ");
        ui.press(Qt::CTRL | Qt::Key_G);
        ui.fill("count", "1");
        ui.press(Qt::Key_Return);
        ui.click("generated 0");
        AWAIT_TEXT(ui, "verdict", "Unique");
        QVERIFY(ui.editor().tabs()->list()->count() == 2 && ui.editor().document()->isModified());
        QCOMPARE(ui.level().stackAt({0, 0}).size(), 1U);
    }

    void thePlaytestHintsAndWarns() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", "game: slinkers\n[heights]\n0111011\n[actors]\n.SB...F"));
        ui.click("preferences");
        ui.click("option warnsOfDeadEnds");
        ui.click("accept");
        ui.press(Qt::Key_F5);
        ui.press(Qt::Key_Right);
        ui.press(Qt::Key_H);
        AWAIT_TEXT(ui, "hintText", "Push the block at 3,0 east. That wins in 4 moves.");
        QCOMPARE(marksOf(ui, Stage::Hint), "hint@3,0 ");
        ui.press(Qt::Key_Left);
        ui.press(Qt::Key_Left);
        AWAIT_TEXT(ui, "hintText", "This can no longer be won.");
        ui.press(Qt::Key_Z);
        QVERIFY(ui.find("hintText") == nullptr);
    }
};

QTEST_MAIN(AidsTest)
#include "aids_test.moc"
