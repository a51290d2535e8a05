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
        ui.press(Qt::Key_M);
        AWAIT_TEXT(ui, "suggestStatus", "Point at one to see it, and click to apply it.");
        ui.point("suggestion 0");
        AWAIT(!ui.editor().stage()->overlay(Stage::Ghost)->isEmpty());
        QVERIFY(!marksOf(ui, Stage::Hint).empty());
        ui.click("suggestion 0");
        AWAIT_TEXT(ui, "verdict", "Unique: just a walk");
        QVERIFY(ui.find("suggestion 0") == nullptr && marksOf(ui, Stage::Hint).empty());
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
        EditorDriver ui(scratch.write("a.level", "game: slinkers\n[heights]\n011011\n[actors]\n.SB..F"));
        ui.click("preferences");
        ui.click("option warnsOfDeadEnds");
        ui.click("accept");
        ui.press(Qt::Key_F5);
        ui.press(Qt::Key_Right);
        ui.press(Qt::Key_H);
        AWAIT_TEXT(ui, "hintText", "Try E. That wins in 3 moves.");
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
