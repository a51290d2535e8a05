// Work outlives crashes, failed saves and other programs.

#include <QDir>
#include <QGuiApplication>
#include <QProcess>
#include <QSettings>

#include "app/editor/places.h"
#include "app/files/disk.h"
#include "core/text/level_text.h"
#include "tests/support/editor_driver.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr auto kCutShort = "{\"format\": 1, \"lev";
constexpr auto kWalk = "game: slinkers\n[heights]\n111\n[actors]\nS.F\n";
constexpr auto kCollection =
    "; Mine\n\n#####\n#@$.#\n#####\nTitle: One\n\n######\n#@$ .#\n######\nTitle: Two\nA note.\n";

QStringList recoveryFiles(const QString& pattern = "*.json") {
    return QFileInfo(editor::userDataPath("recovery/any")).dir().entryList({pattern}, QDir::Files);
}

QString titleOf(EditorDriver& ui) {
    return QString::fromUtf8(ui.level().property("title"));
}

QStringList tabsOf(EditorDriver& ui) {
    QStringList names;
    for (const QVariant& tab : ui.editor().storage()->tabs())
        names << tab.toMap()["name"].toString() + (tab.toMap()["modified"].toBool() ? "*" : "");
    return names;
}

/// What this program does as the editor that is to be killed.
int editAndWait(const QString& file) {
    editor::Editor editor;
    editor.storage()->openPath(file);
    editor.document()->setValue("title", "Edited");
    editor.storage()->create("sokoban", 4, 3, true);
    editor.document()->setValue("title", "Fresh");
    return QCoreApplication::exec();
}

/// Another editor, once its unsaved work is on disk. It is killed when this goes.
class OtherEditor {
public:
    explicit OtherEditor(const QString& file) {
        const qsizetype before = recoveryFiles().size();
        process_.start(QCoreApplication::applicationFilePath(), {"--edit", file});
        if (!QTest::qWaitFor([before] { return recoveryFiles().size() > before; }, 60'000))
            throw std::runtime_error("the other editor wrote no recovery file");
    }
    ~OtherEditor() {
        process_.kill();
        process_.waitForFinished();
    }

private:
    QProcess process_;
};

}  // namespace

class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    void workOutlivesAKillAndIsOfferedOnlyOnceItsEditorIsDead() {
        const PrivateHome home;
        const Scratch scratch;
        const QString file = scratch.write("a.level", kWalk);
        {
            const OtherEditor living(file);
            EditorDriver ui(home);
            QVERIFY(ui.editor().recovery()->offered().isEmpty());
        }
        {
            EditorDriver ui(home);
            QVERIFY(ui.textOf("offered").startsWith("a.level, as it was at") &&
                    ui.textOf("offered").contains("\nFresh,"));
            // An editor that starts meanwhile is not offered the same.
            editor::Editor third;
            third.greet();
            QVERIFY(third.recovery()->offered().isEmpty());
            ui.click("cancel");
        }
        EditorDriver ui(home);
        ui.click("accept");
        QCOMPARE(tabsOf(ui), QStringList({"a.level*", "Fresh*"}));
        QCOMPARE(recoveryFiles().size(), 1);
        QCOMPARE(scratch.read("a.level"), kWalk);
        ui.click("tab a.level");
        ui.click("save");
        QVERIFY(scratch.read("a.level").contains("title: Edited"));
        ui.window().close();
        ui.click("discard");
        QVERIFY(!ui.window().isVisible() && recoveryFiles("*").isEmpty());
    }

    void recoveredWorkIsNotSavedOverAFileThatHasChangedSince() {
        const PrivateHome home;
        const Scratch scratch;
        std::ignore = OtherEditor(scratch.write("a.level", kWalk));
        scratch.write("a.level", QByteArray("title: Newer\n") + kWalk);
        EditorDriver ui(home);
        ui.click("accept");
        QCOMPARE(tabsOf(ui), QStringList({"Edited*", "Fresh*"}));
    }

    void theRecoveryFileFollowsEditsUndoingAndSaving() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", kWalk));
        ui.paint("block", {1, 0});
        AWAIT_EQUAL(recoveryFiles().size(), 1);
        ui.click("undo");
        AWAIT_EQUAL(recoveryFiles().size(), 0);
        ui.click("redo");
        AWAIT_EQUAL(recoveryFiles().size(), 1);
        ui.click("save");
        AWAIT_EQUAL(recoveryFiles("*").size(), 0);
    }

    void aRecoveryFileOfFormatOneOpensWhole() {
        const PrivateHome home;
        QVERIFY(QFile::copy(sourcePath("tests/format-1/recovery.json"), editor::userDataPath("recovery/a.json")));
        EditorDriver ui(home);
        ui.click("accept");
        QCOMPARE(tabsOf(ui), QStringList({"Zoë's walk*", "Untitled*"}));
        QCOMPARE(writeLevelText(*ui.editor().storage()->unsaved().front().level),
                 "format: 1\ngame: slinkers\ntitle: Zoë's walk\n\n; Keep this.\n[heights]\n111\n\n[actors]\nSBF\n");
    }

    void damagedFilesAreSetAsideAndTheEditorStarts() {
        const PrivateHome home;
        QSettings().sync();
        const QString settings = QSettings().fileName();
        QVERIFY(files::writeFile(settings, QByteArray("[editor\n\xff\0\x01 nonsense", 20)));
        QVERIFY(files::writeFile(editor::userDataPath("recovery/a.json"), kCutShort));
        QVERIFY(files::writeFile(editor::userDataPath("recovery/b.json"), R"({"format": 2})"));
        {
            EditorDriver ui(home);
            QVERIFY(ui.textOf("failure").contains(".conf.damaged") &&
                    ui.textOf("failure").contains("a.json.damaged"));
            ui.editor().preferences()->set("rings", 20);
        }
        QCOMPARE(recoveryFiles("*"), QStringList({"a.json.damaged", "b.json"}));
        QVERIFY(need(files::readFile(settings + ".damaged")).endsWith("nonsense"));
        EditorDriver ui(home);
        QCOMPARE(ui.textOf("failure"),
                 editor::userDataPath("recovery/b.json") + ": a newer Tileproof wrote this file");
        QCOMPARE((*ui.editor().preferences())["rings"].toInt(), 20);
    }

    void anUneditedLevelFollowsItsFileAndAnEditedOneAsks() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", kWalk));
        const auto retitle = [&](const QByteArray& title) {
            scratch.write("a.level", "title: " + title + "\n" + kWalk);
        };
        retitle("First");
        AWAIT_EQUAL(titleOf(ui), "First");
        QCOMPARE(tabsOf(ui), QStringList{"a.level"});

        ui.paint("block", {1, 0});
        retitle("The second");
        ui.click("discard");
        QVERIFY(titleOf(ui) == "The second" && ui.level().actors().size() == 2 &&
                !ui.editor().document()->isModified());
        ui.click("undo");
        QCOMPARE(ui.level().actors().size(), 3U);

        retitle("And the third");
        AWAIT(ui.find("conflict") != nullptr);
        ui.click("accept");
        QVERIFY(scratch.read("a.level").contains("third"));
        ui.click("save");
        QVERIFY(levelAt(scratch.path("a.level")) == ui.level() && titleOf(ui) == "First");
    }

    void aChangeThatKeepsTheFilesSizeAndTimeIsSeen() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", QByteArray("title: Old\n") + kWalk));
        scratch.write("b.level", QByteArray("title: New\n") + kWalk);
        QCOMPARE(scratch.run("touch", {"-r", "a.level", "b.level"}).status, 0);
        QCOMPARE(scratch.run("cp", {"-p", "b.level", "a.level"}).status, 0);
        AWAIT_EQUAL(titleOf(ui), "New");
    }

    void aLevelWhoseFileIsBrokenOrGoneCountsAsUnsaved() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", kWalk));
        scratch.write("a.level", "game: slinkers\n[heights]\n1?1");
        AWAIT(ui.textOf("notice").contains("a.level:3:2:"));
        QCOMPARE(tabsOf(ui), QStringList{"a.level*"});
        scratch.write("a.level", QByteArray("title: Mended\n") + kWalk);
        AWAIT_EQUAL(titleOf(ui), "Mended");
        QVERIFY(QFile::remove(scratch.path("a.level")));
        AWAIT_EQUAL(tabsOf(ui), QStringList{"a.level*"});
        ui.click("save");
        QVERIFY(levelAt(scratch.path("a.level")) == ui.level());
    }

    void aLevelIsSavedIntoItsCollectionEvenAfterItHasMoved() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("set.sok", kCollection));
        ui.click("level 2");
        ui.editor().document()->setValue("title", "Second");
        const QByteArray moved = "#####\n#.$@#\n#####\nTitle: Nought\n\n" + QByteArray(kCollection);
        scratch.write("set.sok", moved);
        AWAIT_EQUAL(ui.editor().storage()->levelNumber(), 3);
        ui.click("save");
        QCOMPARE(scratch.read("set.sok"), QByteArray(moved).replace("Two", "Second"));
        QCOMPARE(tabsOf(ui), QStringList{"set.sok, level 3"});
    }

    void aFailedSaveIsShownAndTheEditsStayOpen() {
        const Scratch scratch;
        QVERIFY(QDir().mkpath(scratch.path("folder")));
        EditorDriver ui(scratch.write("folder/a.level", kWalk));
        ui.paint("block", {1, 0});
        QVERIFY(QDir(scratch.path("folder")).removeRecursively());
        ui.window().close();
        ui.click("accept");
        AWAIT(ui.textOf("failure").contains("a.level: cannot write"));
        QVERIFY(ui.window().isVisible() && ui.level().actors().size() == 3 && ui.editor().document()->isModified());
    }

    void aTitleInALegacyEncodingOutlivesRecoveryAndSaving() {
        const PrivateHome home;
        const Scratch scratch;
        std::ignore = OtherEditor(scratch.write("a.level", QByteArray("author: Andr\xe9\n") + kWalk));
        EditorDriver ui(home);
        ui.click("accept");
        ui.click("tab a.level");
        ui.click("save");
        QVERIFY(scratch.read("a.level").contains("author: Andr\xe9\ntitle: Edited"));
    }
};

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "--edit")
        return editAndWait(arguments.value(2));
    KeepingTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "keeping_test.moc"
