// Work outlives crashes, failed saves and other programs.

#include <QDir>
#include <QGuiApplication>
#include <QProcess>
#include <QSettings>
#include <QSignalSpy>

#include "app/editor/settings/places.h"
#include "app/files/disk/disk.h"
#include "core/game/level_text.h"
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
    return test::tabsOf(ui.editor());
}

/// What this program does as the editor that is to be killed.
int editAndWait(const QString& file) {
    editor::Editor editor{games()};
    editor.opener()->openPath(file);
    editor.document()->setText("title", "Edited");
    editor.opener()->create("sokoban", 4, 3, true);
    editor.document()->setText("title", "Fresh");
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

class UnsavedWorkTest : public QObject {
    Q_OBJECT

private slots:
    void workOutlivesAKillAndIsOfferedOnlyOnceItsEditorIsDead() {
        const PrivateHome home;
        const Scratch scratch;
        const QString file = scratch.write("a.level", kWalk);
        {
            const OtherEditor living(file);
            EditorDriver ui(home);
            QVERIFY(ui.editor().recovery()->offered()->count() == 0);
        }
        {
            EditorDriver ui(home);
            AWAIT(ui.textOf("offer a.level").startsWith("As it was at") && ui.find("offer Fresh") != nullptr);
            // An editor that starts meanwhile is not offered the same.
            editor::Editor third{games()};
            third.greet();
            QVERIFY(third.recovery()->offered()->count() == 0);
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
        AWAIT(ui.textOf("failure").startsWith("a.level\n"));
    }

    void theRecoveryFileFollowsEditsUndoingAndSaving() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", kWalk));
        QSignalSpy written(ui.editor().recovery(), &editor::Recovery::written);
        const auto filesOnceWritten = [&] {
            if (written.isEmpty() && !written.wait(30'000)) throw std::runtime_error("nothing was written");
            written.clear();
            return recoveryFiles("*").size();
        };
        ui.paint("block", {1, 0});
        // The file and its lock.
        QCOMPARE(filesOnceWritten(), 2);
        ui.click("undo");
        QCOMPARE(filesOnceWritten(), 0);
        ui.click("redo");
        QCOMPARE(filesOnceWritten(), 2);
        ui.click("save");
        QCOMPARE(filesOnceWritten(), 0);
    }

    void whatIsTypedIsKeptWithItsTabAndRecoveredEvenIfItHasAFault_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("typed");
        QTest::newRow("the text") << "text" << "levelText" << "game: colony\n[tils]";
        QTest::newRow("a script") << "listing" << "script" << "attack\n[wait";
        QTest::newRow("a key") << "page level" << "field solution" << "wait wiat";
        QTest::newRow("half a title") << "page level" << "field title" << "Half a";
    }
    void whatIsTypedIsKeptWithItsTabAndRecoveredEvenIfItHasAFault() {
        QFETCH(const QString, page);
        QFETCH(const QString, field);
        QFETCH(const QString, typed);
        const PrivateHome home;
        const Scratch scratch;
        {
            EditorDriver ui(home);
            QVERIFY(ui.editor().opener()->openPath(scratch.write("a.level", "game: colony\n[tiles]\nH.H\n")));
            ui.click(page);
            ui.fill(field, QString(typed).replace('\n', '\r'));
            AWAIT(recoveryFiles().size() == 1 &&
                  need(files::readFile(editor::userDataPath("recovery/" + recoveryFiles().front())))
                      .contains(typed.right(5).toUtf8()));
            ui.editor().opener()->create("colony", 3, 1, true);
            QVERIFY(ui.textOf(field) != typed);
            ui.click("tab a.level");
            QCOMPARE(ui.textOf(field), typed);
            ui.editor().preferences()->set("drawer", "");
        }
        EditorDriver ui(home);
        ui.click("accept");
        QCOMPARE(tabsOf(ui), QStringList{"a.level*"});
        AWAIT_TEXT(ui, field, typed);
    }

    void aFaultyTextIsNotDroppedByASaveOrAReloadAndUndoBringsItBack() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", kWalk));
        ui.click("text");
        ui.click("levelText");
        ui.press(Qt::CTRL | Qt::Key_End);
        ui.type("?");
        ui.press(Qt::Key_Backspace);
        QCOMPARE(tabsOf(ui), QStringList{"a.level"});
        ui.type("?");
        ui.window().close();
        ui.click("accept");
        AWAIT(ui.textOf("failure").contains("for its text has a fault") && ui.textOf("failure").contains("Line 9"));
        QVERIFY(ui.window().isVisible() && scratch.read("a.level") == kWalk);
        ui.click("accept");

        scratch.write("a.level", QByteArray("title: Newer\n") + kWalk);
        AWAIT(ui.find("conflict") != nullptr);
        ui.click("discard");
        QVERIFY(ui.textOf("levelText").contains("Newer") && !ui.editor().document()->isModified());
        ui.click("undo");
        QVERIFY(ui.textOf("levelText").endsWith("?") && ui.textOf("textFault").startsWith("Line 9"));
    }

    void aFaultyValueOutlivesOtherEditsUntilItIsMended() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", kWalk));
        ui.fill("field decoys", "blok");
        QVERIFY(ui.textOf("field decoys") == "blok" && ui.textOf("fault decoys").isEmpty());
        ui.paint("block", {1, 0});
        QVERIFY(ui.textOf("field decoys") == "blok" && ui.textOf("fault decoys").contains("'blok'"));
        ui.fill("field decoys", "block@1,0");
        ui.click("save");
        QVERIFY(scratch.read("a.level").contains("decoys: block@1,0") && !ui.editor().document()->isModified());
    }

    void aRecoveryFileOfFormatOneOpensWhole() {
        const PrivateHome home;
        QVERIFY(QFile::copy(sourcePath("tests/format-1/recovery.json"), editor::userDataPath("recovery/a.json")));
        EditorDriver ui(home);
        ui.click("accept");
        QCOMPARE(tabsOf(ui), QStringList({"Zoë's walk*", "Untitled*"}));
        QCOMPARE(writeLevelText(ui.editor().tabs()->all().front().edited->level),
                 "format: 1\ngame: slinkers\ntitle: Zoë's walk\n\n; Keep this.\n[heights]\n111\n\n[actors]\nSBF\n");
    }

    void soDoesOneWithFaultyTexts() {
        const PrivateHome home;
        QVERIFY(QFile::copy(sourcePath("tests/format-1/recovery-faulty.json"),
                            editor::userDataPath("recovery/a.json")));
        EditorDriver ui(home);
        ui.click("accept");
        QCOMPARE(ui.editor().document()->faultyTexts(),
                 editor::FaultyTexts(
                     {{"[listing]", "[wait"}, {"[text]", "game: colony\n[tils]"}, {"solution", "wiat"}}));
    }

    void aBadDraftIsOfferedAsTextBesideTheGoodOnesAndIsNeverLost() {
        const PrivateHome home;
        const QString source = sourcePath("tests/format-1/recovery-one-bad.json");
        QVERIFY(QFile::copy(source, editor::userDataPath("recovery/a.json")));
        // The second round is after a crash of the editor that recovered them.
        for (int round = 0; round < 2; ++round) {
            EditorDriver ui(home);
            if (round == 0) AWAIT(ui.textOf("offer Bad one").endsWith("opens as text."));
            ui.click("accept");
            QCOMPARE(tabsOf(ui), QStringList({"Good one*", "Bad one*", "Good two*"}));
            ui.click("tab Bad one");
            AWAIT_TEXT(ui, "levelText",
                       "format: 1\ngame: sokoban\ntitle: Bad one\n\n[bored]\n#####\n#@$.#\n#####\n");
        }
        QCOMPARE(need(files::readFile(editor::userDataPath("recovery/a.json.damaged"))),
                 need(files::readFile(source)));
    }

    void draftsUnderALockThatCannotBeJudgedAreOfferedAndLeftInPlace_data() {
        QTest::addColumn<QByteArray>("lock");
        QTest::addColumn<QString>("warning");
        QTest::newRow("another host") << QByteArray("1\ntileproof-editor\nattic\n0123\n4567\n")
                                      << "An editor on attic may";
        QTest::newRow("an empty lock") << QByteArray() << "Another editor may";
    }
    void draftsUnderALockThatCannotBeJudgedAreOfferedAndLeftInPlace() {
        QFETCH(const QByteArray, lock);
        QFETCH(const QString, warning);
        const PrivateHome home;
        const QString path = editor::userDataPath("recovery/a.json");
        QByteArray drafts = need(files::readFile(sourcePath("tests/format-1/recovery.json")));
        QVERIFY(files::writeFile(path, drafts) && files::writeFile(path + ".lock", lock));
        editor::Editor editor{games()};
        editor.greet();
        QVERIFY(editor.recovery()->offered()->get(1)["detail"].toString().contains(warning));
        editor.recovery()->restore();
        QCOMPARE(test::tabsOf(editor), QStringList({"Zoë's walk*", "Untitled*"}));
        QVERIFY(need(files::readFile(path)) == drafts && need(files::readFile(path + ".lock")) == lock);

        // They are offered again only once their editor has changed them.
        editor.greet();
        QCOMPARE(editor.recovery()->offered()->count(), 0);
        QVERIFY(files::writeFile(path, drafts.replace("SBF", "SAF")));
        editor.greet();
        QCOMPARE(editor.recovery()->offered()->count(), 2);
        editor.recovery()->discard();
        QCOMPARE(need(files::readFile(path)), drafts);
    }

    void theFileDialogsTakeWhatIsTypedAndNothingElse() {
        const Scratch scratch;
        QVERIFY(QDir().mkpath(scratch.path("sub")));
        for (const char* const name : {"b.level", "c.level", "sub/d.level"}) scratch.write(name, kWalk);
        EditorDriver ui(scratch.write("a.level", kWalk));
        ui.click("open");
        ui.click("entry b.level");
        ui.fill("typedPath", "c.lev");
        ui.press(Qt::Key_Return);
        QVERIFY(ui.textOf("pathFault").endsWith("/c.lev"));
        ui.fill("typedPath", scratch.path("sub/d.level"));
        ui.press(Qt::Key_Return);
        QCOMPARE(tabsOf(ui), QStringList({"a.level", "d.level"}));

        ui.click("open");
        ui.fill("typedPath", "..");
        ui.press(Qt::Key_Return);
        ui.press(Qt::Key_Return);
        ui.type("c");
        ui.press(Qt::Key_Down);
        QCOMPARE(ui.textOf("typedPath"), "c.level");
        ui.press(Qt::Key_Return);
        QCOMPARE(tabsOf(ui), QStringList({"a.level", "d.level", "c.level"}));

        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        ui.fill("path", " ");
        ui.press(Qt::Key_Return);
        ui.fill("path", "e");
        ui.click("chooseFolder");
        ui.fill("typedPath", "sub");
        ui.press(Qt::Key_Return);
        AWAIT(ui.textOf("path").endsWith("/sub/e.level"));
        ui.press(Qt::Key_Return);
        QCOMPARE(scratch.read("sub/e.level"), kWalk);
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
        ui.editor().document()->setText("title", "Second");
        const QByteArray moved = "#####\n#.$@#\n#####\nTitle: Nought\n\n" + QByteArray(kCollection);
        scratch.write("set.sok", moved);
        AWAIT_EQUAL(ui.editor().pack()->levelNumber(), 3);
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
    UnsavedWorkTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "unsaved_work_test.moc"
