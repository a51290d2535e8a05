// Saving one level back to its file.

#include "app/files/saving.h"

#include <QStringEncoder>

#include "app/files/disk/disk.h"
#include "app/files/formats/json/pack.h"
#include "core/game/properties.h"
#include "core/games/sokoban/catalogue.h"
#include "core/games/sokoban/notation.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_levels.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr const char* kBoard = "######\n#@$ .#\n######\n";
constexpr const char* kWalled = "######\n#@$#.#\n######\n";

QByteArray withBoards(QByteArray text) {
    return text.replace("BOARD\n", kBoard).replace("WALLED\n", kWalled);
}

Level walled(Level level) {
    level.setMark(sokoban::kBoard, {3, 1}, sokoban::kWall);
    return level;
}

/// `edit` is "wall", "-comment", "+comment" or "key=value".
Level edited(Level level, const QString& edit) {
    if (edit == "wall") return walled(std::move(level));
    if (edit.contains('=')) {
        const std::string key = edit.section('=', 0, 0).toStdString();
        edit.endsWith('=') ? level.removeProperty(key) : level.setProperty(key, edit.section('=', 1).toStdString());
        return level;
    }
    std::vector<Comment> comments = level.comments();
    const std::string text = edit.mid(1).toStdString();
    if (edit.startsWith('+')) comments.push_back({text});
    if (edit.startsWith('-'))
        std::erase_if(comments, [&](const Comment& comment) { return trim(comment.text) == text; });
    level.setComments(std::move(comments));
    return level;
}

std::string refusalOf(const files::Entry& origin, const Level& level) {
    const auto saved = files::saveInPlace(origin, level);
    return saved ? "it was saved" : saved.error().message;
}

}  // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void anEditChangesOnlyItsOwnLines_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("edit");
        QTest::addColumn<QByteArray>("after");
        // The second level is edited, and what is between « and » becomes `to`.
        const auto row = [](const char* name, const QString& text, const char* edit, const char* to) {
            const QString after = text.section("«", 0, 0) + to + text.section("»", 1);
            QTest::newRow(name) << withBoards(QString(text).remove("«").remove("»").toUtf8()) << edit
                                << withBoards(after.toUtf8());
        };
        row("among notes, solutions and a faulty board",
            ":: set  \n\nOne\n#####\n#@x.#\n#####\n\nTwo\n«BOARD\n»Author:  Z\nComment:\n#####\n\nComment-End:\n"
            "Solution\nrR\n\nThree\n5#|#@$.#|5#",
            "wall", "WALLED\n");
        row("hyphens and a margin", "BOARD\n\n\t#####--\n\t#@$«-».##\n\t#######\n", "wall", "#");
        row("run lengths", "BOARD\n\n«6#|#@$-.#|6#\n»; Two\n", "wall", "WALLED\n");
        row("a title line", "; One\nBOARD\n\n;  «Two»\n 6#|#pb-.#|6#\n", "title=Deux", "Deux");
        row("a title field", "BOARD\nTitle: One\n\nBOARD\nTITLE:«Two» \n", "title=Deux", "Deux");
        row("a title that looks like moves", "One\nBOARD\n\n«Two\nBOARD\n»", "title=Dull", "BOARD\nTitle: Dull\n");
        row("a title written twice", "BOARD\n\n«Two\n\nBOARD\nTitle: Two»\n", "title=Deux",
            "Deux\n\nBOARD\nTitle: Deux");
        row("no final line ending", "BOARD\n\nBOARD\nTitle: Two«»", "hint=H", "\nHint: H");
        row("no title", "One\nBOARD\n\n«Two\n»BOARD\n", "title=", "");
        row("no title, and no other line made one", "One\nBOARD\n\n«Two»\nby me\nBOARD\n", "title=", "Title:");
        row("a first title", "BOARD\n\n«»BOARD\n\nBOARD\n", "title=Two", "Two\n\n");
        row("a new key", "BOARD\nTitle: 1\n\nBOARD\nTitle: 2\n«»Solution\nrR\n", "solution=RR",
            "Intended-Solution: RR\n");
        row("a new key with no blank lines", "One\nBOARD\nTwo\nBOARD\n«»Three\nBOARD\n", "hint=H", "Hint: H\n\n");
        row("an empty key", "BOARD\n\nBOARD\n«Author:»\n", "author=Me", "Author: Me");
        row("a new comment", "One\nBOARD\n\nTwo\nBOARD\n; old\n«»", "+ new", "; new\n");
        row("a comment that is not a title", "BOARD\n\nBOARD\n«»", "+ new", "Comment:\n; new\nComment-End:\n");
        row("a comment less", "BOARD\n\nBOARD\nComment:\na\n«b\n»c\nComment-End:\n", "-b", "");
    }
    void anEditChangesOnlyItsOwnLines() {
        QFETCH(QByteArray, before);
        QFETCH(const QString, edit);
        QFETCH(QByteArray, after);
        const Scratch scratch;
        for (const char* const ending : {"\n", "\r\n"}) {
            const files::Entry origin =
                files::load(scratch.write("set.sok", before.replace("\n", ending)), games()).at(1);
            QVERIFY(files::savesInPlace(origin));
            const files::Entry saved = need(files::saveInPlace(origin, edited(need(origin.level), edit)));
            QCOMPARE(scratch.read("set.sok"), after.replace("\n", ending));
            const files::Entry loaded = files::load(origin.file, games()).at(1);
            QVERIFY(need(saved.level) == need(loaded.level) && saved.where == loaded.where && saved.number == 2);
        }
    }

    void anEditKeepsLineEndingsEncodingAndAMissingLastEnding() {
        const Scratch scratch;
        const Level level = levelFrom(withBoards("game: sokoban\ntitle: Été\n[board]\nBOARD\n").toStdString());
        for (const QString name : {"a.level", "a.sok", "a.json"}) {
            for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
                for (const auto& habit : {std::pair{"\r\n", 0}, {"\r\n", 1}, {"\r", 0}, {"\n", 1}}) {
                    const char* const ending = habit.first;
                    const int lost = habit.second;
                    const auto fileOf = [&](const Level& one) -> QByteArray {
                        QString text = need(files::encode(name, {&one, 1})).chopped(lost);
                        return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)
                            .encode(text.replace("\n", ending));
                    };
                    const Level changed = edited(walled(level), "hint=H");
                    QVERIFY(files::saveInPlace(files::load(scratch.write(name, fileOf(level)), games()).front(),
                                               changed));
                    QCOMPARE(scratch.read(name), fileOf(changed));
                }
            }
        }
        const QByteArray mixed = withBoards("format: 1\r\ngame: sokoban\r\n\n[board]\r\nBOARD\n");
        const files::Entry origin = files::load(scratch.write("b.level", mixed), games()).front();
        QVERIFY(files::saveAs(origin.file, walled(need(origin.level)), &origin));
        QCOMPARE(scratch.read("b.level"), QByteArray(mixed).replace(kBoard, kWalled));

        const auto packOf = [](const QByteArray& levels) {
            return "{\r\n  \"sections\": {\r\n    \"S\": [\r\n      " + levels + "\r\n    ]\r\n  }\r\n}";
        };
        QVERIFY(files::writePack(scratch.write("p.json", packOf("\"a\",\r\n      \"b\"")),
                                 {.sections = {{"S", {"b", "a"}}}}));
        QCOMPARE(scratch.read("p.json"), packOf("\"b\",\r\n      \"a\""));
    }

    void aCollectionKeepsItsEncodingAndItsZip() {
        const Scratch scratch;
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const auto encoded = [encoding](const char* text) -> QByteArray {
                return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(QString(withBoards(text)));
            };
            scratch.write("set.TXT", encoded("Été\nBOARD\n\n倉庫\nBOARD\n"));
            QCOMPARE(scratch.run("gzip", {"-f", "set.TXT"}).status, 0);
            const files::Entry origin = files::load(scratch.path("set.TXT.gz"), games()).front();
            QVERIFY(files::saveInPlace(origin, walled(need(origin.level))));
            QCOMPARE(scratch.run("gunzip", {"set.TXT.gz"}).status, 0);
            QCOMPARE(scratch.read("set.TXT"), encoded("Été\nWALLED\n\n倉庫\nBOARD\n"));
        }
    }

    void anyRunOfEditsReadsBackAndSparesTheNeighbours() {
        const Scratch scratch;
        const QByteArray head = withBoards("; One\nBOARD\n\n; Two\n");
        const QByteArray tail = withBoards("Solution\nRR\n\n; Three\nBOARD\n");
        files::Entry entry = files::load(scratch.write("set.xsb", head + kBoard + tail), games()).at(1);
        Dice dice(5);
        for (int round = 0; round < 200; ++round) {
            Level level = need(entry.level).resized({4 + dice.below(5), 3 + dice.below(5)});
            for (int edit = 0; edit < 5; ++edit) editAtRandom(level, dice);
            for (const Point cell : level.size().cells()) {
                if (cell.x == 0 || cell.y == 0 || cell.x == level.size().width - 1 ||
                    cell.y == level.size().height - 1)
                    level.removeTop(cell);
            }
            level.game().editing().layGround(level);
            entry = need(files::saveInPlace(entry, level));
            QVERIFY(levelAt(entry.file).property(key::kTitle) == "One" && need(entry.level) == level);
            QVERIFY(scratch.read("set.xsb").startsWith(head) && scratch.read("set.xsb").endsWith(tail));
        }
    }

    void whatACollectionCannotHoldIsRefusedWithItsCause() {
        const Scratch scratch;
        const QByteArray text = withBoards("One\nBOARD\n\nTwo\nBOARD\n");
        const files::Entry origin = files::load(scratch.write("set.sok", text), games()).front();
        const Level level = need(origin.level);
        CHECK_CONTAINS(refusalOf(origin, edited(level, "locked=1,1")),
                       "no place for the key 'locked'; Save as .level");
        CHECK_CONTAINS(refusalOf(origin, levelFrom("game: sokoban\n[board]\n@$.")), "these are not closed");
        CHECK_CONTAINS(refusalOf(origin, levelFrom("game: slinkers\n[heights]\n1")), "Sokoban levels only");
        QCOMPARE(scratch.read("set.sok"), text);
    }

    void aFileThatHasAnotherLevelThereIsLeftAlone() {
        const Scratch scratch;
        const Level level = levelFrom(std::string("game: sokoban\n[board]\n") + kBoard);
        for (const QString name : {"a.level", "a.sok", "a.json"}) {
            const files::Entry origin =
                files::load(scratch.write(name, need(files::encode(name, {&level, 1}))), games()).front();
            for (const QByteArray& other :
                 {need(files::encode(name, std::vector{walled(level)})), QByteArray("?")}) {
                scratch.write(name, other);
                CHECK_CONTAINS(refusalOf(origin, edited(level, "title=T")), "has changed since");
                QCOMPARE(scratch.read(name), other);
            }
        }
    }

    void aChangeToAnotherLevelIsKept() {
        const Scratch scratch;
        const auto entries =
            files::load(scratch.write("set.sok", withBoards("One\nBOARD\n\nTwo\nBOARD\n")), games());
        for (const files::Entry& entry : entries) QVERIFY(files::saveInPlace(entry, walled(need(entry.level))));
        QCOMPARE(scratch.read("set.sok"), withBoards("One\nWALLED\n\nTwo\nWALLED\n"));
    }

    void jsonKeepsAllOutsideTheLevel() {
        const Scratch scratch;
        const QByteArray head = "\xEF\xBB\xBF[ {\"game\": \"\\u00e9\", \"width\":1e1},\r\n";
        const QByteArray tail = " , 7 ]";
        const QByteArray object = R"({"$schema": "s", "game": "sokoban", "layers": {}, "width": 6, "height": 3})";
        const files::Entry origin = files::load(scratch.write("a.json", head + object + tail), games()).at(1);
        const Level level = edited(walled(need(origin.level)), "locked=1,1");
        QVERIFY(need(need(files::saveInPlace(origin, level)).level) == level);
        const QByteArray bytes = scratch.read("a.json");
        QVERIFY2(bytes.startsWith(head + "{\r\n    \"$schema\": \"s\",") && bytes.endsWith("}" + tail), bytes);
    }

    void aTiledMapIsNotReplacedByAJsonLevel() {
        const Scratch scratch;
        const Level level = levelFrom(std::string("game: sokoban\n[board]\n") + kBoard);
        const QByteArray map = need(files::encode("a.tmj", {&level, 1}));
        QVERIFY(!files::savesInPlace(files::load(scratch.write("a.tmj", map), games()).front()));
        const files::Entry before =
            files::load(scratch.write("a.json", need(files::encode("a.json", {&level, 1}))), games()).front();
        const files::Entry tiled = files::load(scratch.write("a.json", map), games()).front();
        QVERIFY(!files::savesInPlace(tiled));
        CHECK_CONTAINS(refusalOf(tiled, walled(level)), "not changed in place");
        CHECK_CONTAINS(refusalOf(before, walled(level)), "the file has changed");
        QCOMPARE(scratch.read("a.json"), map);
    }

    void aLevelOfAPackStaysInIt() {
        const Scratch scratch;
        scratch.write("a.level", withBoards("game: sokoban\n[board]\nBOARD\n"));
        const files::Entry origin =
            files::load(scratch.write("p.json", R"({"sections": {"S": ["a.level"]}})"), games()).front();
        const Level level = walled(need(origin.level));
        const files::Entry saved = need(files::saveInPlace(origin, level));
        QVERIFY(saved.pack == origin.pack && saved.section == "S" && saved.nativeBytes == scratch.read("a.level"));
        QVERIFY(QFile::remove(origin.file));
        QVERIFY(need(files::saveInPlace(saved, level)).section == "S" && levelAt(origin.file) == level);

        const files::Entry copy = need(files::saveAs(scratch.path("b.LEVEL"), need(origin.level), &origin));
        QVERIFY(copy.pack.isEmpty() && scratch.read("b.LEVEL") == origin.nativeBytes);
        CHECK_CONTAINS(files::saveAs(scratch.path("b.sok"), level, nullptr).error().message, "ends in .level");
    }

    void strayBytesNeverBecomeAByteOrderMark() {
        const Scratch scratch;
        const QByteArray text = withBoards("A\nBOARD\n");
        const files::Entry origin = files::load(scratch.write("a.sok", text), games()).front();
        const Level marked = need(
            files::load(scratch.write("b.sok", withBoards("BOARD\nTitle: \xFE\xFF\n")), games()).front().level);
        CHECK_CONTAINS(refusalOf(origin, marked), "byte-order mark");
        QCOMPARE(scratch.read("a.sok"), text);
    }

    void bytesThatSpellAnEscapeAreKeptToo() {
        const Scratch scratch;
        // Two characters of GBK, alone and after a byte with which their last could join.
        for (const QByteArray title : {"\xF4\x8F\xBB\xA1", "\xDC\xF4\x8F\xBA\x9F"}) {
            for (const auto& [name, text] : {std::pair{"a.level", "game: sokoban\ntitle: TITLE\n[board]\nBOARD\n"},
                                             {"a.sok", "BOARD\nTitle: TITLE\n"}}) {
                const files::Entry origin =
                    files::load(scratch.write(name, withBoards(text).replace("TITLE", title)), games()).front();
                QVERIFY(files::saveInPlace(origin, walled(need(origin.level))));
                QCOMPARE(scratch.tileproof({"export", name, "-o", "b.json"}).status, 0);
                QCOMPARE(scratch.tileproof({"export", "b.json", "-o", "b.xsb"}).status, 0);
                QVERIFY(scratch.read(name).contains(title) && scratch.read("b.xsb").contains(title));
            }
        }
    }

    void aTitleInALegacyEncodingKeepsItsBytes_data() {
        QTest::addColumn<QByteArray>("title");
        QTest::newRow("Latin-1") << QByteArray("\xC9t\xE9 \xA0\xFF");
        QTest::newRow("Windows-1252") << QByteArray("\x93Quoted\x94 \x80\x85");
        QTest::newRow("Shift-JIS") << QByteArray("\x91\x71\x8C\xC9\x94\xD4 \x83\x5C\x81\x40\x83\x7C\xE3\x81");
    }
    void aTitleInALegacyEncodingKeepsItsBytes() {
        QFETCH(const QByteArray, title);
        const Scratch scratch;
        for (const auto& [name, text] :
             {std::pair{"a.level", ";TITLE\ngame: sokoban\ntitle: TITLE\n[board]\nBOARD\n"},
              {"a.sok", "TITLE\nBOARD\n\nTITLE\nBOARD\n"},
              {"a.json", R"({"game": "sokoban", "width": 6, "height": 3, "properties": {"title": "TITLE"},)"
                         R"("layers": {"board": ["ROOF", "ROOM", "ROOF"]}})"}}) {
            // In JSON a backslash starts an escape, whatever it is the second byte of.
            const QByteArray own = QByteArray(title).replace("\\", QString(name).endsWith("json") ? "]" : "\\");
            const QByteArray bytes =
                withBoards(text).replace("ROOF", "######").replace("ROOM", "#---.#").replace("TITLE", own);
            const files::Entry origin = files::load(scratch.write(name, bytes), games()).front();
            QCOMPARE(std::string(need(origin.level).property(key::kTitle)), own.toStdString());
            QVERIFY(files::saveInPlace(origin, walled(need(origin.level))));
            QCOMPARE(scratch.read(name).count(own), bytes.count(own));

            QCOMPARE(scratch.tileproof({"export", name, "--level", "1", "-o", "b.json"}).status, 0);
            QVERIFY(scratch.read("b.json").isValidUtf8());
            for (const QString copy : {"b.level", "b.xsb"}) {
                QCOMPARE(scratch.tileproof({"export", "b.json", "-o", copy}).status, 0);
                QVERIFY(scratch.read(copy).contains(": " + own + "\n"));
            }
            CHECK_CONTAINS(scratch.tileproof({"check", name, "--json"}).lines().at(0)["title"].dump(), "\uFFFD");
        }
    }
};

QTEST_GUILESS_MAIN(SavingTest)
#include "saving_test.moc"
