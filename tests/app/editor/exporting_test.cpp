// The editor's C64 preview, its exports of packs, and Run in emulator.

#include <QRegularExpression>

#include "tests/support/c64_packs.h"
#include "tests/support/editor_driver.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

class ExportingTest : public QObject {
    Q_OBJECT

private slots:
    void thePreviewFollowsEditsAndMarksWhatDoesNotFit() {
        EditorDriver ui;
        const editor::C64Preview& preview = *ui.editor().preview();
        ui.click("page c64");
        AWAIT_TEXT(ui, "c64Summary", "It fits. The screen shows once the level is playable.");
        ui.paint("slinker", {0, 0});
        ui.paint("flag", {4, 4});
        AWAIT(ui.find("c64Screen") != nullptr);
        QVERIFY(ui.textOf("c64Summary").contains(QRegularExpression(R"(takes 2,?\d{3} of 22,?848 bytes)")));
        const QImage before = preview.picture();
        ui.paint("tnt", {2, 2});
        AWAIT(preview.picture() != before);

        ui.editor().document()->resize(22, 7);
        QCOMPARE(ui.textOf("c64Summary"), "Its map is 22x7 cells, and the C64 shows 20x10.");
        QVERIFY(ui.find("c64Screen") == nullptr);
        QCOMPARE(ui.editor().stage()->overlay(editor::Stage::Misfits)->marks().size(), 14U);
        ui.click("marking");
        QCOMPARE(ui.editor().stage()->overlay(editor::Stage::Misfits)->marks().size(), 0U);
    }

    void thePageChoosesAPacksArtAndPreviewsIt() {
        const Scratch scratch;
        scratch.write("a.level", oneStepLevel());
        scratch.write("title.png", pngOf(randomTitlePicture(1, true)));
        scratch.write("tune.sid", countingTune(1, 0xC000));
        EditorDriver ui(scratch.write(
            "p.json", R"({"c64": {"prefix": "kept"}, "sections": {"One": ["a.level"], "Two": ["a.level"]}})"));
        const editor::C64Preview& preview = *ui.editor().preview();
        const auto choose = [&](const QString& key, const QString& name) {
            ui.find("choose " + key)->forceActiveFocus();
            ui.press(Qt::Key_Space);
            ui.click("entry " + name);
            ui.click("accept");
        };
        ui.click("page c64");
        choose("picture", "title.png");
        AWAIT(preview.picture() == QImage(scratch.path("title.png")));
        choose("tune", "tune.sid");
        AWAIT(ui.textOf("c64Summary").contains("the free addresses are"));
        ui.editor().packEditor()->undo();

        ui.find("start section tiles")->forceActiveFocus();
        ui.press(Qt::Key_Space);
        AWAIT_TEXT(ui, "file section tiles", "one-tiles.png");
        AWAIT(ui.textOf("c64Summary").contains("bytes"));
        const QImage before = preview.picture();
        scratch.write("one-tiles.png", recolouredTiles(ui.level().game(), 5, 10));
        AWAIT(preview.picture() != before);

        ui.find("unlock")->forceActiveFocus();
        ui.press(Qt::Key_Space);
        QVERIFY(ui.editor().packEditor()->save());
        const Json saved = Json::parse(scratch.read("p.json").toStdString());
        QCOMPARE(saved.at("c64").dump(), R"({"picture":"title.png","prefix":"kept","unlock":true})");
        QCOMPARE(saved.at("sections").at(0).at("c64").dump(), R"({"tiles":"one-tiles.png"})");
    }

    void aPackIsExportedWithTheEditInHand() {
        const Scratch scratch;
        const QByteArray second = "game: slinkers\ntitle: Two\n[heights]\n111\n[actors]\nS.F";
        scratch.write("1.level", "game: slinkers\ntitle: One\n[heights]\n11\n[actors]\nSF");
        scratch.write("2.level", second);
        EditorDriver ui(
            scratch.write("p.json", R"({"title": "Both", "sections": {"All": ["1.level", "2.level"]}})"));
        ui.fill("field title", "First");
        ui.click("play");
        const auto exportAs = [&](const QString& format, const QString& name) {
            ui.click("export");
            ui.click("format " + format);
            if (!ui.find("wholePack")->property("checked").toBool()) ui.click("wholePack");
            if (format == "inc") {
                ui.click("assembler");
                ui.press(Qt::Key_Down);
                ui.press(Qt::Key_Return);
            }
            ui.fill("path", name);
            ui.click("accept");
        };
        for (const auto& [format, name] : {std::pair{"d64", "out.d64"}, {"inc", "out.inc"}, {"/", "out"}}) {
            exportAs(format, name);
            AWAIT_TEXT(ui, "notice", QString("Exported ") + name);
            if (name != std::string_view("out.inc")) continue;
            AWAIT(ui.textOf("failure").contains("The pack's title is not kept."));
            ui.press(Qt::Key_Return);
        }
        exportAs("json", "p.json");
        ui.click("accept");
        QVERIFY(ui.textOf("failure").contains("would replace a file that the levels came from"));
        ui.press(Qt::Key_Return);

        ui.press(QKeySequence::Save);
        for (const char* const name : {"cli.d64", "cli.inc", "cli/"})
            QCOMPARE(scratch.tileproof({"export", "p.json", "--syntax", "acme", "-o", name}).status, 0);
        for (const QString name : {".d64", ".inc", "/levels.s"})
            QCOMPARE(scratch.read("out" + name), scratch.read("cli" + name));
        QVERIFY(scratch.read("out.inc").contains("FIRST"));
    }

    void picturesReportsAndMapsAreOffered() {
        const Scratch scratch;
        const QString level = scratch.write("a.level", "game: slinkers\nhint: Walk\n[heights]\n11\n[actors]\nSF");
        EditorDriver ui(level);
        ui.click("play");
        for (const QString format : {"tmx", "tmj", "png", "html"}) {
            ui.click("export");
            ui.click("format " + format);
            QVERIFY(ui.textOf("path").endsWith(format) && ui.find("losses") == nullptr);
            ui.click("accept");
            AWAIT_TEXT(ui, "notice", "Exported a." + format);
        }
        QCOMPARE(scratch.names().filter("tileproof-slinkers").size(), 1);
        QVERIFY(levelAt(scratch.path("a.tmx")) == levelAt(level) &&
                levelAt(scratch.path("a.tmj")) == levelAt(level));
        QVERIFY(!QImage(scratch.path("a.png")).isNull());
        QVERIFY(scratch.read("a.html").contains("walking alone"));
    }

    void whatIsLostIsSaidAndALongReportHoldsNothingUp() {
        const Scratch scratch;
        scratch.write("1.level", "game: sokoban\nhint: Push\n[board]\n#####\n#@$.#\n#####");
        QVERIFY(QFile::copy(endlessLevelPath(), scratch.path("2.sok")));
        const QByteArray hardOnes = QByteArray(R"(, "2.sok")").repeated(100);
        {
            EditorDriver ui(scratch.write("p.json", R"({"sections": {"All": ["1.level")" + hardOnes + "]}}"));
            ui.click("play");
            ui.click("export");
            ui.click("format html");
            ui.click("wholePack");
            ui.click("accept");
            AWAIT(ui.textOf("exportProgress").startsWith("Exporting 1.html"));

            ui.click("export");
            ui.click("format bin");
            QCOMPARE(ui.textOf("losses"), "The key 'hint' is not kept.");
            ui.fill("path", "1.xsb");
            QVERIFY(ui.find("losses") == nullptr);
            ui.fill("path", "1.bin");
            ui.click("accept");
            AWAIT(ui.textOf("failure").contains("The key 'hint' is not kept, in 1 level."));
            ui.click("accept");
            ui.click("stopExport");
            AWAIT_TEXT(ui, "notice", "1.html was not written");
        }
        QCOMPARE(scratch.names(), QStringList({"1.bin", "1.level", "2.sok", "p.json"}));
    }

    void runInEmulatorStartsTheChosenProgramOrSaysWhyNot() {
        const Scratch scratch;
        const QString level = sourcePath("levels/1-mind-the-gap.level");
        const QString emulator = scratch.write(
            "my vice", "#!/bin/sh\nfor last; do :; done\ncp \"$last\" \"$0.tmp\"\nmv \"$0.tmp\" \"$0.prg\"\n");
        QFile::setPermissions(emulator, QFile::ReadOwner | QFile::ExeOwner);
        EditorDriver ui(level);
        ui.click("play");
        const auto runWith = [&](const QString& path) {
            ui.click("chooseEmulator");
            ui.fill("emulator", path);
            ui.press(Qt::Key_Return);
            ui.click("emulate");
        };
        runWith(scratch.path("missing"));
        AWAIT(ui.textOf("failure").startsWith(scratch.path("missing")));
        ui.press(Qt::Key_Return);
        runWith(emulator);
        AWAIT(scratch.names().contains("my vice.prg"));
        QCOMPARE(scratch.tileproof({"export", level, "-o", "expected.prg"}).status, 0);
        QCOMPARE(scratch.read("my vice.prg"), scratch.read("expected.prg"));
    }
};

QTEST_MAIN(ExportingTest)
#include "exporting_test.moc"
