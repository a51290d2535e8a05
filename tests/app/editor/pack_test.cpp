// Making and changing packs and collections in the editor.

#include <QSignalSpy>

#include "tests/support/editor_driver.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr const char* kBridge = "game: slinkers\ntitle: Bridge\n[heights]\n11011\n[actors]\nSB..F";
constexpr const char* kSet =
    "One\n\n#####\n#@$.#\n#####\n\nTwo\n\n#####\n#.$@#\n#####\n\nThree\n\n######\n#@$ .#\n######\n";

QStringList titlesOf(editor::Editor& editor) {
    QStringList titles;
    for (const QVariant& row : editor.packBrowser()->all()) titles << row.toMap()["title"].toString();
    return titles;
}

std::string titlesAt(const QString& path) {
    std::string titles;
    for (const Level& level : levelsAt(path)) (titles += level.property("title")) += ' ';
    return titles;
}

void answer(EditorDriver& ui, const QString& field, const QString& text) {
    ui.fill(field, text);
    ui.click("accept");
}

}  // namespace

class PackTest : public QObject {
    Q_OBJECT

private slots:
    void aNewPackIsFilledOrderedDescribedAndSaved() {
        const Scratch scratch;
        scratch.write("level-1.level", kBridge);
        const PrivateHome home;
        EditorDriver ui(home);
        ui.click("newPack");
        answer(ui, "name", "My Pack");
        ui.click("duplicateLevel");
        ui.click("renameLevel");
        answer(ui, "name", "Second / best");
        ui.click("startSection");
        answer(ui, "name", "Hard");
        ui.click("addFile");
        answer(ui, "typedPath", scratch.path("level-1.level"));
        AWAIT_TEXT(ui, "badge 3", "tight");
        ui.dragItem("level 3", "level 1");
        AWAIT_EQUAL(titlesOf(ui.editor()), QStringList({"Bridge", "Level 1", "Second / best"}));
        ui.click("packDetails");
        ui.fill("authorOfPack", "Ann");
        answer(ui, "aboutPack", "<b>Short</b>");
        QCOMPARE(ui.textOf("packTitle"), "My Pack*");

        ui.press(QKeySequence::Save);
        answer(ui, "path", scratch.path("mine"));
        AWAIT_TEXT(ui, "packTitle", "My Pack");
        QCOMPARE(
            Json::parse(scratch.read("mine.json").toStdString()).dump(),
            R"({"about":"<b>Short</b>","author":"Ann","format":1,"sections":[{"levels":["level-1.level","level-1-2.level"],)"
            R"("name":"Levels"},{"levels":["second-best.level"],"name":"Hard"}],"title":"My Pack"})");
        QCOMPARE(scratch.read("level-1.level"), kBridge);
        QVERIFY(!tabsOf(ui.editor()).join(' ').contains('*'));

        // A level's own edits and the pack's share Undo, and removing a level leaves its file.
        ui.click("level 1");
        ui.click("removeLevel");
        ui.editor().document()->setText("hint", "Later");
        ui.press(QKeySequence::Save);
        QCOMPARE(titlesAt(scratch.path("mine.json")), "Level 1 Second / best ");
        QCOMPARE(scratch.read("level-1.level"), kBridge);
        ui.press(QKeySequence::Undo);
        QVERIFY(ui.level().property("hint").empty() && ui.editor().pack()->levelCount() == 2);
        ui.press(QKeySequence::Undo);
        QCOMPARE(ui.editor().pack()->levelCount(), 3);
    }

    void aCollectionIsChangedWithUndoEvenPastASave() {
        const Scratch scratch;
        const QString path = scratch.write("set.sok", kSet);
        const PrivateHome home;
        editor::Editor editor{games()};
        editor::PackEditor& pack = *editor.packEditor();
        editor.opener()->openPath(path);
        editor.pack()->showLevel(2);
        editor.document()->setText("title", "Edited");
        pack.move(2, 0, false);
        editor.pack()->showLevel(1);
        pack.duplicate();
        editor.pack()->showLevel(3);
        pack.remove();
        QCOMPARE(scratch.read("set.sok"), kSet);
        QVERIFY(pack.save());
        QCOMPARE(titlesAt(path), "Three One One copy ");

        // The edited tab has followed its level.
        editor.pack()->showLevel(0);
        QVERIFY(editor.saver()->save());
        editor.pack()->followOwnFile();
        editor.pack()->showLevel(1);
        pack.undo();
        QVERIFY(pack.save());
        QCOMPARE(titlesAt(path), "Edited One One copy Two ");
    }

    void aChangeOnDiskLosesNothing() {
        const Scratch scratch;
        const PrivateHome home;
        editor::Editor editor{games()};
        const QSignalSpy told(editor.messages(), &editor::Messages::failed);
        editor.opener()->openPath(scratch.write("set.sok", kSet));
        editor.packEditor()->duplicate();
        scratch.write("set.sok", QByteArray(kSet).replace("Two", "Other"));
        QVERIFY(!editor.packEditor()->save());
        QCOMPARE(titlesAt(scratch.path("set.sok")), "One Other Three ");
        AWAIT(tabsOf(editor).contains("One copy*"));

        scratch.write("a.level", kBridge);
        editor.opener()->openPath(scratch.write("p.json", R"({"sections": {"S": ["a.level"]}})"));
        editor.packEditor()->addNew();
        scratch.write("p.json", R"({"sections": {"S": ["a.level", "a.level", "a.level"]}})");
        QVERIFY(!editor.packEditor()->save());
        QCOMPARE(editor.pack()->levelCount(), 3);
        editor.packEditor()->undo();
        QCOMPARE(titlesOf(editor), QStringList({"Bridge", "Level 2"}));
        QCOMPARE(told.count(), 2);
    }

    void anUnsavedPackIsAskedAboutAndOutlivesACrash() {
        const Scratch scratch;
        const QString path = scratch.write("set.sok", kSet);
        const PrivateHome home;
        {
            EditorDriver ui(home);
            ui.editor().opener()->openPath(path);
            ui.click("later");
            ui.click("duplicateLevel");
            QVERIFY(!ui.editor().opener()->openPath(scratch.write("other.sok", kSet)));
            ui.click("cancel");
            QSignalSpy written(ui.editor().recovery(), &editor::Recovery::written);
            ui.editor().document()->setText("title", "Mine");
            QVERIFY(written.wait(30'000));
        }
        EditorDriver ui(home);
        ui.click("accept");
        AWAIT_EQUAL(titlesOf(ui.editor()), QStringList({"Two", "One", "Mine", "Three"}));
        ui.window().close();
        ui.click("accept");
        AWAIT_EQUAL(titlesAt(path), "Two One Mine Three ");
    }

    void badgesTellTightFromUniqueAndFromAFailingIntendedSolution() {
        const Scratch scratch;
        scratch.write("a.level", kBridge);
        scratch.write("b.level", "game: slinkers\n[heights]\n111011\n[actors]\nKSB..F");
        scratch.write("c.level", "solution: E\n" + QByteArray(kBridge));
        const PrivateHome home;
        editor::Editor editor{games()};
        editor.opener()->openPath(scratch.path(""));
        editor.packBrowser()->checkAll();
        for (int row = 0; const char* const badge : {"tight", "unique", "intended fails"}) {
            AWAIT_EQUAL(editor.packBrowser()->get(row)["verdict"].toString(), badge);
            ++row;
        }
    }

    void aLongWaitShowsAndCanBeStopped() {
        EditorDriver ui;
        QTimer stopper;
        connect(&stopper, &QTimer::timeout, this, [&] {
            if (ui.textOf("busyProgress").endsWith("levels gone through")) ui.press(Qt::Key_Return);
        });
        stopper.start(50);
        Result<void> result;
        QVERIFY(!editor::Busy::run("Reading", [&] {
            result = attempt([] {
                for (;; QThread::msleep(1)) Interruption::check();
            });
        }));
        QCOMPARE(result.error().message, "you stopped it");
        AWAIT(ui.find("busyProgress") == nullptr);
    }
};

QTEST_MAIN(PackTest)
#include "pack_test.moc"
