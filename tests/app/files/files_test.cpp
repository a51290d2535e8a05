#include <QStringEncoder>

#include "app/files/disk/disk.h"
#include "app/files/loading.h"
#include "app/files/saving.h"
#include "core/game/level_text.h"
#include "core/game/properties.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_levels.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr const char* kLevel =
    "; note\r\nGame: Slinkers\r\ntitle: Été\r\nmood: odd\r\n[heights]\r\n  11\r\n[actors]\r\n  sf";
constexpr const char* kBoard = "#####\n#@$.#\n#####\n";

QByteArray encodedAs(QStringConverter::Encoding encoding) {
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(QString(kLevel));
}

std::string faultIn(const QString& path) {
    for (const files::Entry& entry : files::load(path, games())) {
        if (!entry.level) return files::describe(QFileInfo(entry.file).fileName(), entry.level.error());
    }
    return "no fault";
}

QStringList titlesIn(const QString& path) {
    QStringList titles;
    for (const files::Entry& entry : files::load(path, games()))
        titles << QString::fromUtf8(need(entry.level).property(key::kTitle));
    return titles;
}

QByteArray titled(const QByteArray& title) {
    return "game: slinkers\ntitle: " + title + "\n[heights]\n1";
}

}  // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void anUnchangedFileKeepsItsBytesAndAnEditedOneBecomesPlainUtf8() {
        const Scratch scratch;
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const files::Entry entry =
                files::load(scratch.write("a b é.LEVEL", encodedAs(encoding)), games()).front();
            Level level = need(entry.level);
            QCOMPARE(need(files::encode("b.level", {&level, 1}, entry.nativeBytes)), encodedAs(encoding));
            level.game().editing().raise(level, {}, 1);
            QCOMPARE(need(files::encode("b.level", {&level, 1}, entry.nativeBytes)),
                     "; note\nformat: 1\ngame: slinkers\ntitle: Été\nmood: odd\n\n[heights]\n21\n\n[actors]\nSF\n");
        }
    }

    void jsonLosesNothing() {
        Dice dice(3);
        std::vector levels{levelFrom(kLevel)};
        for (const auto& game : games().all()) {
            for (int count = 0; count < 50; ++count) levels.push_back(randomLevel(*game, dice));
        }
        const Scratch scratch;
        const auto entries =
            files::load(scratch.write("all.json", need(files::encode("all.json", levels))), games());
        QVERIFY(
            std::ranges::equal(entries, levels, {}, [](const files::Entry& entry) { return need(entry.level); }));
    }

    void collectionsOpenGzippedAndAsXml() {
        const Scratch scratch;
        const Level plain = levelAt(scratch.write("set.sok", QByteArray(kBoard) + "Title: A & B\nAuthor: Zoë\n"));
        QCOMPARE(scratch.run("gzip", {"set.sok"}).status, 0);
        QVERIFY(levelAt(scratch.path("set.sok.gz")) == plain);
        QVERIFY(levelAt(scratch.write(
                    "set.slc",
                    "<?xml version='1.0' encoding='ISO-8859-1'?><SokobanLevels><Title>Set</Title>"
                    "<LevelCollection Copyright='Zo\xeb'><Level Id='A &amp; B'><L>#####</L><L>#@$.#</L>"
                    "<L>#####</L></Level></LevelCollection></SokobanLevels>")) == plain);
        QVERIFY(QFile::resize(scratch.path("set.sok.gz"), 30));
        CHECK_CONTAINS(faultIn(scratch.path("set.sok.gz")), "damaged or cut short");
    }

    void anSlcIsReadInTheEncodingThatItDeclaresAndKeepsStrayBytes() {
        const Scratch scratch;
        const auto titleIn = [&](const QByteArray& head, const QByteArray& title) {
            const QByteArray rest = "<a><Level Id='" + title + "'><L>5#|#@$.#|5#</L></Level></a>";
            return std::string(levelAt(scratch.write("a.slc", head + rest)).property(key::kTitle));
        };
        QCOMPARE(titleIn("<?xml version='1.0' encoding='windows-1252'?>", "\x80\xE9"), "€é");
        QCOMPARE(titleIn("<?xml version='1.0' encoding='Shift_JIS'?>", "\x91\x71\x83\x5C"), "倉ソ");
        QCOMPARE(titleIn("<?xml version='1.0' encoding='utf-16'?>", "é"), "é");
        for (const char* const head :
             {"", "<?xml version='1.0' encoding='UTF-8'?>", "<?xml version='1.0' encoding='x'?>"})
            QCOMPARE(titleIn(head, "Zo\xEB"), "Zo\xEB");
    }

    void bytesThatFormatOneEscapedComeBack() {
        for (const QString name : {"latin-1.json", "latin-1.tmj", "latin-1.tmx"}) {
            const QString path = sourcePath("tests/format-1/" + name);
            const Level level = levelAt(path);
            QCOMPARE(
                writeLevelText(level),
                "; \xF4\x8F\xBB\xA1\nformat: 1\ngame: sokoban\ntitle: Caf\xE9\n\n[board]\n" + std::string(kBoard));
            QCOMPARE(need(files::encode(name, {&level, 1})), need(files::readFile(path)));
        }
    }

    void aFileThatIsNotUtf8GetsOneWarning() {
        const Scratch scratch;
        scratch.write("a.sok", QByteArray(kBoard) + "\r\nZo\xEB\n" + kBoard + "\nCaf\xE9\n" + kBoard);
        for (const char* const level : {"1", "3"}) {
            const Outcome outcome = scratch.tileproof({"check", "a.sok", "a.sok", "--level", level});
            QVERIFY(outcome.status == 0 && QByteArrayView(outcome.out).isValidUtf8());
            QCOMPARE(outcome.errors,
                     "a.sok:5: warning: this line is not UTF-8, so some letters show as \uFFFD; "
                     "saving keeps their bytes\n");
        }
        const QByteArray xml = "<a><Level Id='\xE9'><L>#@#</L></Level></a>";
        QCOMPARE(files::load(scratch.write("a.slc", xml), games()).front().warnings.size(), 1);
        QVERIFY(files::load(scratch.write("a.slc", "<?xml version='1.0' encoding='latin1'?>" + xml), games())
                    .front()
                    .warnings.empty());
        CHECK_CONTAINS(faultIn(scratch.write("a.level", "game: é\xE9倉\xF0\x9F")), "'é\\xe9倉\\xf0\\x9f'");
    }

    void aFormatIsKnownByItsContentAndSavedAsThat() {
        const Level level = levelFrom(std::string("game: sokoban\ntitle: A\n[board]\n") + kBoard);
        Level renamed = level;
        renamed.setProperty(key::kTitle, "B");
        for (const QString kind : {"level", "json", "slc", "tmx", "tmj"}) {
            const QByteArray bytes = kind == "slc"
                                         ? "<SokobanLevels><Level Id='A'><L>5#|#@$.#|5#</L></Level></SokobanLevels>"
                                         : need(files::encode("a." + kind, {&level, 1}));
            for (const QString name : {"a.txt", "a.xml", "a.json", "a.level", "a.tmx"}) {
                const Scratch scratch;
                scratch.write("other.xml", "<other/>");
                scratch.write(name, bytes);
                const auto entries = files::load(scratch.path(""), games());
                QVERIFY2(entries.size() == 1 && need(entries[0].level) == level, qPrintable(kind + name));
                QCOMPARE(files::saveInPlace(entries[0], renamed).has_value(), !kind.startsWith("tm"));
                const files::Entry saved = files::load(scratch.path(name), games()).front();
                QVERIFY(saved.format->extensions.contains(kind));
                QVERIFY(need(saved.level) == (kind.startsWith("tm") ? level : renamed));
            }
        }
    }

    void oneBadLevelLeavesTheOthersTheirNumbers_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("outcome");
        const QByteArray xml = "<Level><L>#@$.#</L></Level>";
        const QByteArray json = "{\"game\": \"sokoban\", \"width\": 1, \"height\": 1, \"layers\": {}}";
        QTest::newRow("slc") << "a.slc" << "<a>" + xml + "<Level><L>#x#</L></Level><Level/>" + xml + "</a>"
                             << "+--+";
        QTest::newRow("slc cut short") << "a.slc" << "<a>" + xml + xml + xml.chopped(3) << "++-";
        QTest::newRow("json") << "a.json" << "[" + json + ", {}, 7, " + json + "]" << "+--+";
        QTest::newRow("pack") << "a.json"
                              << QByteArray("{\"sections\": {\"S\": [\"b.level\", \"c.level\", \"b.level\"]}}")
                              << "+-+";
    }
    void oneBadLevelLeavesTheOthersTheirNumbers() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, text);
        const Scratch scratch;
        scratch.write("b.level", kLevel);
        QString outcome;
        for (const files::Entry& entry : files::load(scratch.write(name, text), games()))
            outcome += entry.level ? '+' : '-';
        QTEST(outcome, "outcome");
    }

    void jsonOpensAsOtherToolsWriteIt() {
        const Scratch scratch;
        const QString text =
            QString(
                "{'layers':{'board':['\\u0023-.']},'height':1.0,'$schema':'a\\/b',\r\n\t'listing':null,"
                "'actors':[{'y':-0,'x':1e0,'type':'Player'}],'comments':null,'format':null,'width':3,"
                "'properties':{'Title':'\\u00c9\\ud83d\\ude00','hint':null,'year':2.0e3},'game':'SOKOBAN'}")
                .replace('\'', '"');
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
            QCOMPARE(writeLevelText(levelAt(scratch.write("a.Json", bytes))),
                     "format: 1\ngame: sokoban\ntitle: É😀\nyear: 2000\n\n[board]\n#@.\n");
        }
    }

    void pathsMayHaveSpacesAccentsAndAnyCaseInAnyLocale() {
        const Scratch scratch;
        scratch.write("mes niveaux/倉庫 é.XSB", kBoard);
        QCOMPARE(scratch.run("gzip", {"-S", ".GZ", "mes niveaux/倉庫 é.XSB"}).status, 0);
        scratch.write("mes niveaux/Pâques.JSON", "{\"sections\": {\"S\": [\"倉庫 é.XSB.GZ\"]}}");
        for (const QString locale : {"C", "POSIX", "C.UTF-8"}) {
            const QString output = "mes niveaux/à " + locale + ".Level";
            const Outcome outcome = scratch.run("env", {"LC_ALL=" + locale, programPath("tileproof"), "export",
                                                        "mes niveaux/Pâques.JSON", "-o", output});
            QVERIFY2(outcome.status == 0, outcome.errors.c_str());
            QVERIFY(scratch.read(output).endsWith(kBoard));
        }
    }

    void aPackInALinkedFolderFindsItsLevels() {
        const Scratch scratch;
        scratch.write("far/a.level", titled("far"));
        scratch.write("a.level", titled("near"));
        scratch.write("far/packs/p.json", "{\"sections\": {\"S\": [\"../a.level\"]}}");
        QVERIFY(QFile::link("far/packs", scratch.path("link")));
        QCOMPARE(titlesIn(scratch.path("link/p.json")), QStringList{"far"});
    }

    void filesOfFormatOneOpenWhole() {
        const auto entries = files::load(sourcePath("tests/format-1/pack.json"), games());
        QCOMPARE(entries.size(), 2U);
        QVERIFY(entries[0].packTitle == "Format 1" && entries[0].section == "Simple" &&
                entries[1].section == "Hard");
        QCOMPARE(
            writeLevelText(need(entries[0].level)),
            "format: 1\ngame: sokoban\ntitle: Room\nsolution: R\n\n[board]\n#####\n; One push.\n#@$.#\n#####\n");
        QCOMPARE(writeLevelText(need(entries[1].level)), entries[1].nativeBytes.toStdString());
        for (const files::Entry& entry : entries) {
            const Level level = need(entry.level);
            QVERIFY(wins(level, level.property(key::kSolution)));
        }
    }

    void aFolderGivesEachLevelOnceInNaturalOrPackOrder() {
        const Scratch scratch;
        for (const char* const name : {"10", "9", "sub/x", "sub/y"})
            scratch.write(QString(name) + ".level", titled(name));
        scratch.write("About.txt", "No boards here.");
        scratch.write(
            "pack.json",
            R"({"title": "P", "sections": [{"name": "Simple", "levels": ["sub\\y.level", "./sub/x.level"]}]})");
        QCOMPARE(titlesIn(scratch.path("")), (QStringList{"9", "10", "sub/y", "sub/x"}));
        QCOMPARE(
            titlesIn(scratch.write("short.json", R"({"sections": {"Simple": ["9.level"], "Hard": ["10.level"]}})")),
            (QStringList{"9", "10"}));
    }

    void aBadFileGetsItsPlaceAndCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& message, const QByteArray& bytes) {
            QTest::newRow(qPrintable(message)) << message.section(':', 0, 0) << bytes << message;
        };
        const QByteArray head = R"({"game": "slinkers", "width": 2, "height": 1,)"
                                "\n";
        row("a.json:2:3: bad JSON: syntax error", "{\n  ]");
        row("a.json:1:1: bad JSON", "");
        row("a.json:1:2: bad JSON: syntax error while parsing value - invalid literal, after '[“'", "[“a”]");
        row("a.json:1:7: bad JSON: number overflow", "[1e9999]");
        row("a.json:1:33: JSON may nest at most 32", QByteArray(100'000, '['));
        row("a.json:1:1: expected an object", "7");
        row("a.json:1:15: expected 'a' once", R"({"a": 1, "a": 2})");
        row("a.json:1:12: format 9 needs a newer", R"({"format": 9, "sections": []})");
        row("a.json:2:10: unknown field 'actor'", head + R"("actor": []})");
        row("a.json:2:26: unknown character '?'", head + R"("layers": {"heights": ["1?"]}})");
        row("a.json:2:49: expected a whole number for 'x'",
            head + R"("layers": {}, "actors": [{"type": "block", "x": 0.5, "y": 0}]})");
        row("a.json:2:26: there is no tile at 1,0",
            head + R"("layers": {}, "actors": [{"type": "block", "x": 1.0, "y": 0}]})");
        row("a.json:2:40: expected the value of 'title' on one line",
            head + R"("layers": {}, "properties": {"title": "a\nb"}})");
        row("a.json:2:49: expected the key 'A' once",
            head + R"("layers": {}, "properties": {"a": "", "A":      ""}})");
        row("a.json:1:21: ", R"({"sections": {"S": ["missing.level"]}})");
        row("a.json:1:22: ", R"({"sections": {"S":  ["a.json"]}})");
        row("a.slc:2:8: bad XML", "<a>\n<b></a>");
        row("a.sok:1:1: this file has no levels", "only words");
        row("a.level:1:1: expected 'key: value' or a [section], not '\\x01", QByteArray("\x01\x00\xff", 3));
        row("a.png: cannot read this kind of file; expected a name that ends in .level", "x");
    }
    void aBadFileGetsItsPlaceAndCause() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        const Scratch scratch;
        CHECK_CONTAINS(faultIn(scratch.write(name, bytes)), message.toStdString());
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
