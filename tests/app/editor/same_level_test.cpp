// A level is known by its file, its place and its content together, wherever the editor looks it up again.

#include <QDir>
#include <QSignalSpy>
#include <filesystem>

#include "app/editor/settings/places.h"
#include "app/files/disk/disk.h"
#include "core/game/level_text.h"
#include "tests/support/editor_driver.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;
using editor::Editor;

namespace {

constexpr auto kWalk = "game: slinkers\n[heights]\n111\n[actors]\nS.F\n";

/// Untitled boards, each as long as its letter is late in the alphabet. In a small letter's, the player has moved.
QByteArray collectionOf(const QString& letters) {
    QByteArray text;
    for (const QChar letter : letters) {
        const int floor = letter.toUpper().unicode() - 'A';
        const QByteArray wall = QByteArray(floor + 6, '#') + '\n';
        text += wall + (letter.isUpper() ? "#@ $" : "# @$") + QByteArray(floor, ' ') + ".#\n" + wall + '\n';
    }
    return text;
}

/// Turns a capital letter's board into the small letter's.
void movePlayer(Editor& editor) {
    QString text = QString::fromStdString(writeLevelText(editor.document()->level()));
    editor.document()->setText("[text]", text.replace("@ $", " @$").replace("@-$", "-@$"));
    if (!editor.document()->isModified()) throw std::runtime_error("the player did not move");
}

void openLevel(Editor& editor, const QString& file, int number) {
    if (!editor.opener()->openPath(file)) throw std::runtime_error("the file did not open");
    editor.pack()->showLevel(number - 1);
}

/// Gives the path of the recovery file that is left.
QString editAndCrash(const QString& file, int number) {
    Editor editor{games()};
    QSignalSpy written(editor.recovery(), &editor::Recovery::written);
    openLevel(editor, file, number);
    movePlayer(editor);
    if (!written.wait(30'000)) throw std::runtime_error("no recovery file was written");
    return QDir(editor::userDataPath("recovery")).entryInfoList({"*.json"}).front().filePath();
}

}  // namespace

class SameLevelTest : public QObject {
    Q_OBJECT

private slots:
    void anEditIsSavedIntoItsOwnLevelOrNotAtAll_data() {
        QTest::addColumn<QString>("way");
        QTest::addColumn<QString>("before");
        QTest::addColumn<int>("number");
        QTest::addColumn<QString>("meanwhile");
        // The same as `meanwhile` if the save must be refused.
        QTest::addColumn<QString>("after");
        using Row = std::tuple<const char*, int, const char*, const char*>;
        for (const char* const way : {"recovered", "watched", "in the background", "saved at once"}) {
            for (const auto& [before, number, meanwhile, after] :
                 {Row{"ABA", 3, "ABA", "ABa"}, Row{"ABA", 1, "ABA", "aBA"}, Row{"ABA", 3, "CABA", "CABa"},
                  Row{"ABA", 3, "CDABA", "CDABa"}, Row{"AAB", 2, "CAAB", "CAaB"}, Row{"ABA", 3, "CBA", "CBa"},
                  Row{"ABA", 1, "ABAA", "aBAA"}, Row{"ABC", 3, "CAB", "cAB"}, Row{"ABA", 3, "AB", "AB"},
                  Row{"ABA", 3, "ABC", "ABC"}, Row{"AB", 2, "A", "A"}, Row{"ABC", 2, "BAB", "BAB"}}) {
                QTest::addRow("%s: %d of %s in %s", way, number, before, meanwhile)
                    << way << before << number << meanwhile << after;
            }
        }
    }
    void anEditIsSavedIntoItsOwnLevelOrNotAtAll() {
        QFETCH(const QString, way);
        QFETCH(const QString, before);
        QFETCH(const int, number);
        QFETCH(const QString, meanwhile);
        QFETCH(const QString, after);
        const PrivateHome home;
        const Scratch scratch;
        const QString file = scratch.write("set.sok", collectionOf(before));
        if (way == "recovered") editAndCrash(file, number);
        Editor editor{games()};
        if (way != "recovered") {
            openLevel(editor, file, number);
            movePlayer(editor);
        }
        if (way == "in the background") editor.opener()->create("sokoban", 3, 3, true);
        scratch.write("set.sok", collectionOf(meanwhile));
        if (way == "recovered") {
            editor.greet();
            editor.recovery()->restore();
        } else if (way != "saved at once") {
            editor.diskWatch()->look();
            editor.tabs()->setCurrentIndex(0);
        }
        QCOMPARE(editor.saver()->save(), after != meanwhile);
        QCOMPARE(scratch.read("set.sok"), collectionOf(after));
        QCOMPARE(editor.document()->isModified(), after == meanwhile);
        if (after != meanwhile) {
            const auto edited = std::ranges::find_if(after, [](QChar letter) { return letter.isLower(); });
            QCOMPARE(editor.tabs()->name(), QString("set.sok, level %1").arg(edited - after.begin() + 1));
        }
    }

    void aDraftWithNoPlaceGoesOnlyToALevelThatHasNoCopy() {
        for (const auto& [letters, tab] : {std::pair{"ABA", "Untitled*"}, {"CBA", "set.sok, level 3*"}}) {
            const PrivateHome home;
            const Scratch scratch;
            const QString path = editAndCrash(scratch.write("set.sok", collectionOf(letters)), 3);
            Json old = Json::parse(need(files::readFile(path)).toStdString());
            QCOMPARE(old["levels"][0].erase("level") + old["levels"][0].erase("copy"), 2U);
            QVERIFY(files::writeFile(path, QByteArray::fromStdString(old.dump())));
            Editor editor{games()};
            editor.greet();
            editor.recovery()->restore();
            QCOMPARE(tabsOf(editor), QStringList{tab});
            QVERIFY(editor.document()->level() == levelAt(scratch.write("a.sok", collectionOf("a"))));
        }
    }

    void eachTabStaysWithItsRowWhenLevelsAreAddedBeforeThem() {
        const PrivateHome home;
        const Scratch scratch;
        Editor editor{games()};
        openLevel(editor, scratch.write("set.sok", collectionOf("ABA")), 1);
        movePlayer(editor);
        const Level edited = editor.document()->level();
        editor.pack()->showLevel(2);
        scratch.write("set.sok", collectionOf("CDABA"));
        editor.diskWatch()->look();
        QCOMPARE(tabsOf(editor), QStringList({"set.sok, level 3*", "set.sok, level 5"}));
        QCOMPARE(editor.pack()->levelNumber(), 5);
        for (int index = 0; index < 5; ++index) QCOMPARE(*editor.pack()->levelAt(index) == edited, index == 2);
        editor.pack()->showLevel(2);
        QCOMPARE(editor.tabs()->currentIndex(), 0);

        // A tab says which level it is, whatever pack is open.
        QVERIFY(editor.opener()->openPath(scratch.write("other.sok", collectionOf("AB"))));
        QCOMPARE(tabsOf(editor), QStringList({"set.sok, level 3*", "set.sok, level 5", "other.sok, level 1"}));
    }

    void aLevelThatHasLeftItsFileDoesNotStandForTheOneInItsPlace() {
        const PrivateHome home;
        const Scratch scratch;
        Editor editor{games()};
        openLevel(editor, scratch.write("set.sok", collectionOf("ABC")), 2);
        scratch.write("set.sok", collectionOf("AC"));
        editor.diskWatch()->look();
        QCOMPARE(editor.pack()->levelNumber(), 0);
        editor.pack()->showLevel(1);
        QCOMPARE(tabsOf(editor), QStringList({"set.sok, once level 2*", "set.sok, level 2"}));
    }

    void aFileThatAPackListsTwiceIsOneTabAndMovesFromTheRowThatWasChosen() {
        const PrivateHome home;
        const Scratch scratch;
        for (const char* const name : {"a.level", "b.level", "c.level"}) scratch.write(name, kWalk);
        const auto listed = [&] {
            return Json::parse(scratch.read("p.json").toStdString())["sections"]["S"].dump();
        };
        Editor editor{games()};
        openLevel(editor,
                  scratch.write("p.json", R"({"sections": {"S": ["a.level", "b.level", "a.level", "c.level"]}})"),
                  1);
        editor.document()->setText("title", "Edited");
        editor.pack()->showLevel(2);
        QCOMPARE(tabsOf(editor), QStringList{"a.level*"});
        editor.packEditor()->step(1);
        QVERIFY(editor.packEditor()->save());
        QCOMPARE(listed(), R"(["a.level","b.level","c.level","a.level"])");
        QCOMPARE(editor.pack()->levelNumber(), 4);

        scratch.write("p.json", R"({"sections": {"S": ["b.level", "a.level", "c.level", "c.level"]}})");
        editor.packEditor()->step(-1);
        QVERIFY(editor.packEditor()->save());
        QCOMPARE(listed(), R"(["a.level","b.level","c.level","c.level"])");
    }

    void everyPathToAFileLeadsToOneTab() {
        const PrivateHome home;
        const Scratch scratch;
        const auto at = [&](const QString& name) {
            return std::filesystem::path(scratch.path(name).toStdString());
        };
        std::filesystem::create_directories(at("real/deep"));
        scratch.write("real/a.level", kWalk);
        std::filesystem::create_symlink("real/a.level", at("soft.level"));
        std::filesystem::create_hard_link(at("real/a.level"), at("hard.level"));
        std::filesystem::create_directory_symlink("real", at("folder"));
        std::filesystem::create_directory_symlink("real/deep", at("deep"));
        scratch.write("p.json", R"({"sections": {"S": ["soft.level"]}})");
        Editor editor{games()};
        QVERIFY(editor.opener()->openPath(scratch.path("real/a.level")));
        editor.document()->setText("title", "Edited");
        for (const char* const name : {"soft.level", "hard.level", "folder/a.level", "deep/../a.level", "p.json"}) {
            QVERIFY(editor.opener()->openPath(scratch.path(name)));
            QCOMPARE(tabsOf(editor), QStringList{"a.level*"});
        }
        QCOMPARE(editor.pack()->levelNumber(), 1);
        QCOMPARE((*editor.preferences())["recent"].toStringList().size(), 2);
        // This is where "deep/.." would lead if it were only read as text.
        QVERIFY(editor.opener()->openPath(scratch.write("a.level", kWalk)));
        QCOMPARE(tabsOf(editor), QStringList({"a.level*", "a.level"}));

        QVERIFY(editor.saver()->saveAs(scratch.path("soft.level")));
        QCOMPARE(tabsOf(editor), QStringList({"Edited*", "soft.level"}));
    }
};

QTEST_MAIN(SameLevelTest)
#include "same_level_test.moc"
