// The editing tools, by mouse and by keys.

#include <fmt/format.h>

#include <QClipboard>
#include <ranges>

#include "core/game/level_text.h"
#include "tests/support/editor_driver.h"
#include "tests/support/random_levels.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;
using editor::Stage;

namespace {

std::string rowsIn(const Level& level, std::string_view section) {
    std::string text;
    for (const WrittenSection& written : level.game().text().writeSections(level)) {
        for (const std::string& row : written.name == section ? written.rows : std::vector<std::string>())
            text += row + " ";
    }
    return std::string(trim(text));
}

}  // namespace

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void rectangleFillLineLevelAndSlope() {
        EditorDriver ui;
        ui.editor().opener()->create("slinkers", 5, 3, true);
        ui.press(Qt::Key_U);
        ui.press(Qt::Key_P);
        ui.drag({3, 0}, {4, 2});
        QCOMPARE(rowsIn(ui.level(), "heights"), "11122 11122 11122");
        ui.press(Qt::Key_F);
        ui.paint("slippery", {4, 1});
        QCOMPARE(rowsIn(ui.level(), "surfaces"), "...~~ ...~~ ...~~");
        ui.press(Qt::Key_K);
        ui.clickCell({2, 1});
        QCOMPARE(rowsIn(ui.level(), "slopes"), "..... ..<.. .....");
        ui.press(Qt::Key_L);
        ui.drag({4, 0}, {1, 0});
        QCOMPARE(rowsIn(ui.level(), "heights"), "12222 11122 11122");
        ui.paint("track", {0, 2});
        ui.clickCell({3, 2}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(rowsIn(ui.level(), "surfaces"), "...~~ ...~~ ====~");
        ui.clickCell({4, 0}, Qt::RightButton);
        QCOMPARE(ui.editor().toolbox()->brushId(), "slippery");
        QCOMPARE(ui.editor().document()->steps(),
                 QStringList({"Raise", "Paint: Slippery", "Slope", "Level", "Paint: Track", "Paint: Track"}));
        ui.click("page history");
        ui.click("step 1");
        QCOMPARE(rowsIn(ui.level(), "heights") + rowsIn(ui.level(), "surfaces"), "11122 11122 11122");
    }

    void theGhostShowsWhatAClickWouldDoAndChangesNothing() {
        EditorDriver ui;
        Stage& stage = *ui.editor().stage();
        ui.hover({3, 3});
        QVERIFY(stage.overlay(Stage::Ghost)->isEmpty());
        ui.click("brush cannon-n");
        ui.hover({2, 2});
        QVERIFY(!stage.overlay(Stage::Ghost)->isEmpty() && !ui.editor().document()->isModified());
        ui.press(Qt::Key_Z);
        QCOMPARE(ui.editor().toolbox()->brushId(), "cannon-e");
        ui.press(Qt::Key_E);
        QVERIFY(stage.overlay(Stage::GhostMarks)->marks().at(0).cell == Point({2, 2}));
    }

    void aSelectionMovesTurnsAndTravelsAsText() {
        const Scratch scratch;
        EditorDriver ui(
            scratch.write("a.level", "game: slinkers\n[heights]\n1111\n1111\n1111\n[actors]\n/O..\n....\n...."));
        ui.press(Qt::Key_R);
        ui.drag({0, 0}, {1, 0});
        ui.drag({1, 0}, {2, 1});
        QCOMPARE(rowsIn(ui.level(), "heights"), "..11 1111 1111");
        QCOMPARE(rowsIn(ui.level(), "actors"), ".... ./O. ....");
        ui.press(Qt::Key_X);
        QCOMPARE(rowsIn(ui.level(), "actors"), ".... .O\\. ....");
        ui.press(Qt::Key_Z);
        ui.press(Qt::Key_Y);
        QCOMPARE(rowsIn(ui.level(), "actors"), ".... .\\.. .O..");
        ui.press(Qt::CTRL | Qt::Key_X);
        QCOMPARE(rowsIn(ui.level(), "actors"), "");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "format: 1\ngame: slinkers\n\n[heights]\n1\n1\n\n[actors]\n\\\nO\n");

        ui.editor().opener()->create("slinkers", 3, 2, false);
        ui.press(Qt::CTRL | Qt::Key_V);
        ui.press(Qt::Key_Z);
        ui.clickCell({1, 1});
        QCOMPARE(rowsIn(ui.level(), "actors"), "... .O/");
        ui.press(Qt::CTRL | Qt::Key_A);
        ui.press(Qt::Key_Z);
        QCOMPARE(rowsIn(ui.level(), "actors"), ".. O. \\.");
        QGuiApplication::clipboard()->setText("game: sokoban\n[board]\n#");
        ui.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(ui.textOf("notice"), "The clipboard holds a piece of a Sokoban level.");
    }

    void aSelectionHarmsNothingThatItPassesOver() {
        EditorDriver ui(sourcePath("levels/4-smoke-and-mirrors.level"));
        const Level original = ui.level();
        // From above, no tile hides the hole that the selection leaves.
        ui.press(Qt::Key_T);
        ui.press(Qt::Key_R);
        ui.drag({1, 1}, {2, 1});
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right})
            ui.press(Qt::CTRL | key);
        CHECK_CONTAINS(ui.textOf("advice").toStdString(), "The selection floats");
        QCOMPARE(rowsIn(ui.level(), "heights"),
                 "233333322 2..111112 211111112 111111112 111.1...2 11..1.... ..2111122");
        QCOMPARE(rowsIn(ui.level(), "actors"),
                 "......... ......... ....|.... ....>.... .S....... ....K.... ........F");
        ui.drag({5, 3}, {2, 1});
        QVERIFY(ui.level() == original);

        ui.press(Qt::Key_Escape);
        ui.drag({1, 1}, {4, 2});
        for (int turn = 1; turn <= 4; ++turn) {
            ui.press(Qt::Key_Z);
            QCOMPARE(ui.level() == original, turn == 4);
        }
    }

    void aSelectionFloatsThroughUndoSavingTabsAndKeysButNotThroughAnEditOfTheMap() {
        const Scratch scratch;
        const PrivateHome home;
        editor::Editor editor{games()};
        editor::Document& document = *editor.document();
        editor::Selection& selection = *editor.selection();
        const auto heights = [&] { return rowsIn(document.level(), "heights"); };
        editor.opener()->openPath(scratch.write("a.level", "game: slinkers\n[heights]\n123456"));
        selection.select(Area{{0, 0}, {1, 1}});
        selection.moveBy({1, 0});
        selection.moveBy({1, 0});
        document.undo();
        QCOMPARE(heights(), ".13456");
        selection.moveBy({2, 0});
        QCOMPARE(heights(), ".23156");

        document.setText("title", "Kept");
        QVERIFY(editor.saver()->save());
        QVERIFY(scratch.read("a.level").contains(".23156"));
        editor.opener()->openPath(scratch.write("b.level", "game: slinkers\n[heights]\n999999"));
        QVERIFY(!selection.exists());
        editor.opener()->openPath(scratch.path("a.level"));
        selection.moveBy({1, 0});
        QCOMPARE(heights() + std::string(document.level().property("title")), ".23416Kept");

        editor.toolbox()->setTool(editor::Toolbox::Raise);
        editor.stage()->pin(Point{1, 0});
        editor.pen()->tap();
        QVERIFY(selection.exists() && !selection.isFloating());
        document.undo();
        selection.erase();
        QCOMPARE(heights(), ".23456");
        document.setStep(0);
        QVERIFY(selection.area() == Area({{0, 0}, {1, 1}}));
    }

    void whatHangsOffTheMapComesBackAndSoDoesWhatAPasteCovers() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", "game: slinkers\n[heights]\n1111"));
        QGuiApplication::clipboard()->setText("game: slinkers\n[heights]\n232");
        ui.press(Qt::CTRL | Qt::Key_V);
        ui.clickCell({0, 0});
        QCOMPARE(rowsIn(ui.level(), "heights"), "3211");
        CHECK_CONTAINS(ui.textOf("advice").toStdString(), "off the map");
        ui.press(Qt::Key_Z);
        ui.press(Qt::Key_Z);
        for (int step = 0; step < 2; ++step) ui.press(Qt::CTRL | Qt::Key_Right);
        QCOMPARE(rowsIn(ui.level(), "heights"), "1232");
        ui.press(Qt::Key_Escape);
        ui.clickCell({3, 0});
        ui.press(Qt::CTRL | Qt::Key_Left);
        QCOMPARE(rowsIn(ui.level(), "heights"), "122.");
    }

    void decoysAndLocksGoWithASelectionAndTheSolutionWithTheWholeMap() {
        const Scratch scratch;
        const PrivateHome home;
        editor::Editor editor{games()};
        editor::Selection& selection = *editor.selection();
        const auto keys = [&] {
            const Level& level = editor.document()->level();
            return fmt::format("{}; {}; {}", level.property("solution"), level.property("decoys"),
                               level.property("locked"));
        };
        editor.opener()->openPath(
            scratch.write("a.level",
                          "game: slinkers\nsolution: match@3,1 E\ndecoys: block@2,0\nlocked: 0,0 2,0\n"
                          "[heights]\n1111.\n1111.\n[actors]\nSFB..\n...Q."));
        selection.select(Area{{2, 0}, {1, 1}});
        selection.moveBy({-2, 0});
        QCOMPARE(keys(), "match@3,1 E; block@0,0; 0,0");
        selection.moveBy({2, 0});
        QCOMPARE(keys(), "match@3,1 E; block@2,0; 0,0 2,0");

        for (const int width : {4, 5}) {
            selection.select(Area{{}, {width, 2}});
            selection.moveBy({1, 0});
            QCOMPARE(keys(), "match@4,1 E; block@3,0; 1,0 3,0");
            selection.moveBy({-1, 0});
        }
        selection.turn(Turning::Clockwise);
        QCOMPARE(keys(), "match@0,3 S; block@1,2; 1,0 1,2");
        selection.turn(Turning::TopToBottom);
        QCOMPARE(keys(), "match@0,1 N; block@1,2; 1,2 1,4");
    }

    void anyMovesAndTurnsOfASelectionCanBeTakenBackByTheirOpposites() {
        Dice dice(5);
        const Level level = levelAt(sourcePath("levels/4-smoke-and-mirrors.level"));
        for (int round = 0; round < 200; ++round) {
            const Area area = round % 10 == 0 ? Area{{}, level.size()}
                                              : Area::between(dice.cellOf(level.size()), dice.cellOf(level.size()));
            auto floating = editor::FloatingSelection::lifted(level, area);
            Level expected = patchOf(level, area);
            std::vector<Turning> opposites;
            for (int step = 0; step < 6; ++step) {
                const int turning = dice.below(4);
                floating = floating.movedBy({dice.below(9) - 4, dice.below(9) - 4})
                               .turnedBy(static_cast<Turning>(turning));
                expected = turned(expected, static_cast<Turning>(turning));
                opposites.push_back(static_cast<Turning>(turning < 2 ? 1 - turning : turning));
                QVERIFY(floating.cells() == expected && floating.level().has_value());
            }
            for (const Turning turning : std::views::reverse(opposites)) floating = floating.turnedBy(turning);
            const Point corner = floating.area().corner;
            QVERIFY(floating.movedBy({area.corner.x - corner.x, area.corner.y - corner.y}).level() == level);
        }
    }

    void theKeyboardAloneEditsTheMap() {
        EditorDriver ui;
        QTest::mouseMove(&ui.window(), {1, 1});
        ui.press(QKeySequence::New);
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Down, Qt::Key_Return}) ui.press(key);
        QCOMPARE(ui.editor().document()->game(), "sokoban");
        ui.editor().opener()->create("sokoban", 3, 2, false);
        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        ui.type("paint goal");
        ui.press(Qt::Key_Return);
        ui.press(Qt::Key_P);
        ui.editor().stage()->leave();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Space, Qt::Key_Right, Qt::Key_Down, Qt::Key_Space})
            ui.press(key);
        QCOMPARE(rowsIn(ui.level(), "board"), "..- ..-");
    }

    void theInspectorEditsAStackAndItsDecoys() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", "game: slinkers\n[heights]\n111\n[actors]\nSBF\n[actors]\n.K."));
        ui.click("page cell");
        ui.press(Qt::Key_R);
        ui.clickCell({1, 0});
        QCOMPARE(ui.textOf("cellTitle"), "Cell 1,0");
        ui.click("lift 0");
        QCOMPARE(rowsIn(ui.level(), "actors"), "SKF .B.");
        ui.click("decoy 1");
        QCOMPARE(std::string(ui.level().property("decoys")), "block@1,0");
        ui.click("remove 0");
        ui.click("layer heights");
        ui.press(Qt::Key_Escape);
        ui.press(Qt::Key_Down);
        QCOMPARE(rowsIn(ui.level(), "heights") + rowsIn(ui.level(), "actors"), "121SBF");
    }

    void theTextPaneAndTheMapKeepInStep() {
        EditorDriver ui;
        ui.editor().opener()->create("slinkers", 2, 1, true);
        ui.click("text");
        ui.paint("flag", {1, 0});
        QVERIFY(ui.textOf("levelText").endsWith("[actors]\n.F\n"));
        ui.click("levelText");
        ui.press(Qt::CTRL | Qt::Key_End);
        for (int count = 0; count < 3; ++count) ui.press(Qt::Key_Backspace);
        ui.type("S");
        QVERIFY(ui.textOf("textFault").startsWith("Line 8, column 2: this row of [actors] has 1 cell"));
        QCOMPARE(rowsIn(ui.level(), "actors"), ".F");
        ui.type("F");
        QCOMPARE(rowsIn(ui.level(), "actors") + ui.textOf("textFault").toStdString(), "SF");
        ui.click("undo");
        QVERIFY(ui.textOf("levelText").endsWith("[actors]\n.F\n"));
    }

    void theCameraOrbitsToRestAndLooksFromAbove() {
        EditorDriver ui;
        const QPoint middle = ui.pixelOf({4, 3});
        QTest::mousePress(&ui.window(), Qt::RightButton, {}, middle);
        QTest::mouseMove(&ui.window(), middle + QPoint(220, 20));
        QTest::mouseRelease(&ui.window(), Qt::RightButton, {}, middle + QPoint(220, 20));
        AWAIT(!ui.editor().stage()->camera()->isTurning());
        QCOMPARE(ui.editor().stage()->camera()->quarter(), 1);
        ui.press(Qt::Key_T);
        QVERIFY(std::abs(ui.pixelOf({0, 0}).x() - ui.pixelOf({8, 0}).x()) <= 1);
        ui.paint("flag", {7, 1});
        QVERIFY(ui.level().actors().at(0).cell == Point({7, 1}));
    }

    void anySequenceOfEditsUndoneRestoresTheSameBytes() {
        const Scratch scratch;
        Dice dice(11);
        for (const QByteArray& bytes : {QByteArray("\xEF\xBB\xBFGame: Slinkers\r\n; mine\r\n[heights]\r\n 1121\r\n "
                                                   "1111\r\n 1011\r\n[actors]\r\nS./.\r\n.B..\r\n...F"),
                                        QByteArray("game: sokoban\n[board]\n#####\n#@$.#\n#####"),
                                        QByteArray("game: skirmish\n[units]\nP..\n..x")}) {
            editor::Editor editor{games()};
            editor.opener()->openPath(scratch.write("a.level", bytes));
            for (int step = 0; step < 400; ++step) editAtRandom(editor, dice);
            QVERIFY(editor.document()->steps().size() > 50);
            editor.document()->setStep(0);
            QVERIFY(editor.saver()->save());
            QCOMPARE(scratch.read("a.level"), bytes);
        }
    }

private:
    static void editAtRandom(editor::Editor& editor, Dice& dice) {
        const Level level = editor.document()->level();
        const auto& brushes = level.game().spec().brushes;
        const auto stroke = [&] {
            editor.stage()->pin(dice.cellOf(level.size()));
            editor.pen()->press();
            editor.stage()->pin(dice.cellOf(level.size()));
            editor.pen()->release();
        };
        switch (dice.below(13)) {
        case 0: editor.document()->resize(2 + dice.below(5), 2 + dice.below(5)); break;
        case 1: editor.pen()->turn(dice.below(4)); break;
        case 2: editor.selection()->erase(); break;
        case 3: editor.selection()->toggleLock(); break;
        case 4: editor.document()->undo(); break;
        case 5:
            editor.document()->setText(
                "[text]", "title: " + QString::number(dice.below(9)) + "\n" + editor::textAt(level, "[text]"));
            break;
        case 6:
            editor.selection()->copy();
            editor.toolbox()->paste();
            stroke();
            break;
        case 7: editor.selection()->nudge(dice.below(4)); break;
        default:
            editor.toolbox()->setBrush(QString::fromStdString(brushes[dice.below(brushes.size())].id));
            editor.toolbox()->setTool(static_cast<editor::Toolbox::Tool>(dice.below(editor::Toolbox::Stamp)));
            stroke();
        }
        // Whatever the tools make can be saved and read again.
        QVERIFY(writeLevelText(levelFrom(writeLevelText(editor.document()->level()))) ==
                writeLevelText(editor.document()->level()));
    }
};

QTEST_MAIN(ToolsTest)
#include "tools_test.moc"
