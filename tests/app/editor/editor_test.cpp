#include "app/drawing/pieces.h"
#include "core/game/grid_text.h"
#include "core/game/level_text.h"
#include "tests/support/editor_driver.h"
#include "tests/support/random_levels.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("XDG_RUNTIME_DIR", runtime_.path().toUtf8()); }

    void aLevelIsPaintedProvedWonSavedReopenedAndExported() {
        const Scratch scratch;
        EditorDriver ui;
        const auto startEmpty = [&] {
            ui.click("new");
            ui.fill("width", "5");
            ui.fill("height", "2");
            if (ui.find("withGround")->property("checked").toBool()) ui.click("withGround");
            ui.click("accept");
        };
        startEmpty();
        QCOMPARE(writeLevelText(ui.level()), "format: 1\ngame: slinkers\n\n[heights]\n.....\n.....\n");
        AWAIT_TEXT(ui, "verdict", "Not playable yet");

        ui.click("brush tile");
        ui.drag({0, 1}, {4, 1});
        ui.paint("slinker", {0, 1});
        ui.paint("flag", {4, 1});
        AWAIT_TEXT(ui, "verdict", "Unique: just a walk");
        ui.press(Qt::Key_D);
        ui.clickCell({2, 1});
        AWAIT_TEXT(ui, "verdict", "Unsolvable");
        ui.paint("block", {1, 1});
        AWAIT_TEXT(ui, "verdict", "Unique");

        ui.press(Qt::Key_F5);
        for (int step = 0; step < 4; ++step) ui.press(Qt::Key_Right);
        AWAIT_TEXT(ui, "endingText", "You won!");
        ui.click("keepSolution");
        QVERIFY(ui.find("brush tile") != nullptr);

        ui.fill("field title", "<b>Gap");
        ui.press(QKeySequence::Save);
        ui.fill("path", scratch.path("gap"));
        ui.press(Qt::Key_Return);
        const QByteArray saved =
            "format: 1\ngame: slinkers\nsolution: E E E E\ntitle: "
            "<b>Gap\n\n[heights]\n.....\n11011\n\n[actors]\n.....\nSB..F\n";
        QCOMPARE(scratch.read("gap.level"), saved);
        QCOMPARE(ui.window().title(), "gap.level – Tileproof");

        startEmpty();
        ui.press(QKeySequence::Open);
        ui.press(Qt::CTRL | Qt::Key_L);
        ui.type(scratch.path("gap.level"));
        ui.press(Qt::Key_Return);
        AWAIT_EQUAL(writeLevelText(ui.level()), saved.toStdString());
        AWAIT_TEXT(ui, "verdict", "Unique");

        ui.click("play");
        for (const QString extension : {"bin", "inc", "json", "prg", "d64"}) {
            ui.click("export");
            ui.click("format " + extension);
            ui.click("accept");
            AWAIT_TEXT(ui, "notice", "Exported gap." + extension);
            QCOMPARE(scratch.tileproof({"export", "gap.level", "-o", "expected." + extension}).status, 0);
            QCOMPARE(scratch.read("gap." + extension), scratch.read("expected." + extension));
        }
    }

    void theCursorFindsItsCellFromAllFourSides() {
        EditorDriver ui;
        QSet<int> sides;
        for (int turn = 0; turn < 4; ++turn) {
            ui.press(Qt::Key_A);
            AWAIT(!ui.editor().stage()->camera()->isTurning());
            sides << ui.pixelOf({0, 0}).x();
            for (const Point cell : {Point{0, 0}, Point{8, 0}, Point{3, 4}, Point{8, 6}}) {
                ui.hover(cell);
                AWAIT_TEXT(ui, "hoveredCell", QString("%1,%2  ·  Elevation 1  ·  Tile").arg(cell.x).arg(cell.y));
            }
        }
        QCOMPARE(sides.size(), 4);
    }

    void eachStrokeOrResizeIsOneUndoStep() {
        EditorDriver ui;
        std::vector history{ui.level()};
        const auto row = [&] { return rowsOf(ui.level().layer(0))[2]; };
        ui.press(Qt::Key_U);
        ui.drag({1, 2}, {6, 2});
        QCOMPARE(row(), "122222211");
        history.push_back(ui.level());
        ui.press(Qt::Key_E);
        ui.drag({2, 2}, {4, 2});
        QCOMPARE(row(), "12...2211");
        history.push_back(ui.level());
        ui.click("resize");
        ui.fill("width", "11");
        ui.press(Qt::Key_Return);
        QCOMPARE(row(), "12...2211..");
        history.push_back(ui.level());
        ui.click("start match");
        history.push_back(ui.level());
        QCOMPARE(std::string(ui.level().property("tools")), "match");

        for (std::size_t step = history.size() - 1; step > 0; --step) {
            ui.press(QKeySequence::Undo);
            QVERIFY(ui.level() == history[step - 1]);
        }
        QVERIFY(!ui.editor().document()->isModified());
        for (std::size_t step = 1; step < history.size(); ++step) {
            ui.click("redo");
            QVERIFY(ui.level() == history[step]);
        }
    }

    void theVerdictIsNeverStaleAndNeverInTheWay() {
        EditorDriver ui(sourcePath("levels/1-mind-the-gap.level"));
        AWAIT_TEXT(ui, "verdict", "Unique");
        ui.click("start beach-ball");
        QVERIFY(ui.find("verdict") != nullptr && ui.textOf("verdict") != "Unique");
        AWAIT_TEXT(ui, "verdict", "Multiple");
        ui.press(QKeySequence::Undo);
        QCOMPARE(ui.textOf("verdict"), "Unique");

        // This search would outlast its budget.
        ui.editor().opener()->openPath(endlessLevelPath());
        ui.click("brush wall");
        QCOMPARE(ui.textOf("verdict"), "Checking…");
        ui.editor().opener()->openPath(sourcePath("levels/2-thin-ice.level"));
        AWAIT_TEXT(ui, "claim", "Every win needs the same 8 deeds.");
    }

    void aSolutionPlaysItselfBack() {
        EditorDriver ui(sourcePath("levels/3-short-fuse.level"));
        ui.click("watch shortest");
        QVERIFY(ui.editor().playtest()->isWatching());
        AWAIT_TEXT(ui, "endingText", "You won!");
        QCOMPARE(ui.editor().playtest()->moveCount(), 14);
        ui.press(Qt::Key_F5);
        QVERIFY(!ui.editor().playtest()->isActive() && !ui.editor().document()->isModified());
    }

    void thePlaytestTakesToolsAndSeveralSlinkersAndSaysWhatWentWrong() {
        const Scratch scratch;
        EditorDriver ui(scratch.write(
            "a.level", "game: slinkers\ntools: match\n[heights]\n11111\n11111\n[actors]\nS.T..\nS...F"));
        ui.press(Qt::Key_F5);
        ui.press(Qt::Key_Tab);
        ui.press(Qt::Key_Right);
        ui.press(Qt::Key_1);
        ui.clickCell({3, 1});
        AWAIT_TEXT(ui, "remark", "Refused: a match needs a barrel, TNT or a beach ball.");
        ui.clickCell({2, 0});
        AWAIT_TEXT(ui, "endingText", "You lost");
        QCOMPARE(ui.editor().playtest()->moves(), "2E match@2,0");
        ui.press(Qt::Key_Z);
        ui.clickCell({0, 0});
        ui.press(Qt::Key_Right);
        QCOMPARE(ui.editor().playtest()->moves(), "2E 1E");
        ui.press(Qt::Key_R);
        QCOMPARE(ui.editor().playtest()->moves(), "");
    }

    void nothingIsLostOrReplacedUnasked() {
        const Scratch scratch;
        const QByteArray collection = "#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n";
        EditorDriver ui(scratch.write("set.sok", collection));
        ui.click("nextLevel");
        ui.paint("goal", {2, 0});
        const Level edited = ui.level();
        ui.window().close();
        QVERIFY(ui.window().isVisible() && ui.find("discard") != nullptr);
        ui.press(Qt::Key_Escape);

        ui.editor().opener()->openPath(scratch.write("bad.level", "game: <b>chess"));
        QVERIFY(ui.textOf("failure").contains("bad.level:1:7: unknown game '<b>chess'"));
        ui.press(Qt::Key_Return);
        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        ui.fill("path", "no/such/folder");
        ui.press(Qt::Key_Return);
        QVERIFY(ui.textOf("failure").contains("cannot write the file"));
        ui.press(Qt::Key_Return);
        QVERIFY(ui.level() == edited && ui.editor().document()->isModified());

        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        ui.fill("path", "bad");
        ui.press(Qt::Key_Return);
        QCOMPARE(scratch.read("bad.level"), "game: <b>chess");
        ui.click("accept");
        QVERIFY(levelAt(scratch.path("bad.level")) == edited);
        QCOMPARE(scratch.read("set.sok"), collection);
    }

    void everyLookHasADrawing() {
        Dice dice(4);
        for (const auto& game : games().all()) {
            for (const ToolSpec& tool : game->spec().tools)
                QVERIFY(!piecesOf(*game)[tool.look.name].mesh.vertices().empty());
            Level level(*game, {5, 5});
            game->editing().layGround(level);
            std::size_t drawn = 0;
            for (int edit = 0; edit < 5000; ++edit) {
                if (edit % 100 == 0) level.clearActors();
                editAtRandom(level, dice);
                drawn += game->looks().scene(level).figures.size() + game->looks().scene(level).decals.size();
                const Terrain terrain = game->looks().terrain(level);
                for (const auto& tile : terrain.values())
                    QVERIFY(!tile || piecesOf(*game)[tile->look.name].top.isValid());
                for (const Figure& figure : game->looks().scene(level).figures)
                    QVERIFY(!piecesOf(*game)[figure.look.name].mesh.vertices().empty());
                for (const Decal& decal : game->looks().scene(level).decals) {
                    const Piece& piece = piecesOf(*game)[decal.look.name];
                    QVERIFY((piece.motion || !piece.mesh.vertices().empty()) &&
                            (!decal.number || piece.tint.isValid()));
                }
            }
            QVERIFY(drawn > 0);
        }
    }

    void piecesThatChangeRowsStayDrawn() {
        const Scratch scratch;
        const QByteArray head = "game: slinkers\n[heights]\n111111\n[actors]\n";
        const auto pictureOf = [](EditorDriver& ui) {
            QTest::mouseMove(&ui.window(), {1, 1});
            ui.editor().stage()->leave();
            const QImage map = ui.pictureOfMap();
            // Below the compass, whose letters are smoothed a little differently from window to window.
            return map.copy(map.rect().adjusted(0, 80, 0, 0));
        };
        QImage expected;
        {
            EditorDriver fresh(scratch.write("after.level", head + ".KTABS"));
            expected = pictureOf(fresh);
        }
        EditorDriver ui(scratch.write("before.level", head + "OKTABS"));
        ui.press(Qt::Key_E);
        ui.clickCell({0, 0});
        QVERIFY(pictureOf(ui) == expected);
        ui.press(QKeySequence::Undo);
        QVERIFY(pictureOf(ui) != expected);
        ui.editor().opener()->openPath(scratch.write("reversed.level", head + ".SBATK"));
        QVERIFY(pictureOf(ui) != expected);
        ui.editor().opener()->openPath(scratch.path("after.level"));
        QVERIFY(pictureOf(ui) == expected);
        ui.editor().opener()->openPath(scratch.write("playable.level", head + "SFKTAB"));
        ui.press(Qt::Key_F5);
        QVERIFY(ui.editor().playtest()->isActive() && pictureOf(ui) != expected);
        ui.editor().opener()->openPath(scratch.path("after.level"));
        // The panels take a frame to come back.
        pictureOf(ui);
        QVERIFY(pictureOf(ui) == expected);
    }

    void screenshotDrawsTheLevelAndExits() {
        const Scratch scratch;
        const QString program = programPath("tileproof-editor");
        QCOMPARE(scratch.run(program, {sourcePath("levels/1-mind-the-gap.level"), "--screenshot", "a.png"}).status,
                 0);
        const QImage picture(scratch.path("a.png"));
        int grass = 0;
        for (int x = picture.width() / 4; x < 3 * picture.width() / 4; ++x) {
            const QColor colour = picture.pixelColor(x, picture.height() / 2);
            grass += colour.green() > colour.red() && colour.green() > colour.blue() + 40 ? 1 : 0;
        }
        QVERIFY(grass > 200);
        // The palette fills its width.
        QSet<QRgb> colours;
        for (int y = 100; y < 600; ++y) colours << picture.pixel(165, y);
        QVERIFY(colours.size() > 50);
        QCOMPARE(scratch.run(program, {"missing.level", "--screenshot", "b.png"}).status, 2);
        QCOMPARE(scratch.names(), QStringList{"a.png"});
    }

private:
    QTemporaryDir runtime_;
};

QTEST_MAIN(EditorTest)
#include "editor_test.moc"
