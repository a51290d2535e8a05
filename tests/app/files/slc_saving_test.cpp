// Saving one level back to a Sokoban collection in XML.

#include <QStringEncoder>

#include "app/files/saving.h"
#include "core/game/properties.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_levels.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr const char* kSet = R"(<?xml version="1.0" encoding="utf-8"?>
<SokobanLevels>
  <Description>Été 🙂 &amp; <![CDATA[<Level>]]></Description>
  <LevelCollection Copyright='Zoë' MaxWidth="6" MaxHeight="4">
    <Level Id="One"><L>#####</L><L>#@x.#</L></Level>
    <!-- <Level Id="Gone"> -->
    <Level Note=' Id="a>b"' Id = 'Two' Width="5" Height="3">
      <L>##### </L>
      <L>#@$.#</L> <!-- mind this -->
      <Solution>R</Solution>
      <L>5#</L>
    </Level>
    <Level Id="Three"><L>#####</L><L>#.$@#</L><L>#####</L></Level>
  </LevelCollection>
</SokobanLevels>
)";

Level sokobanLevel(const std::string& keys, const std::string& board = "#####\n#@$.#\n#####") {
    return levelFrom("game: sokoban\n" + keys + "\n[board]\n" + board);
}

QByteArray oneLevel(const QByteArray& head, const QByteArray& attributes) {
    return head + "<a>\xE9<Level" + attributes + "><L>#####</L><L>#@$.#</L><L>#####</L></Level></a>";
}

}  // namespace

class SlcSavingTest : public QObject {
    Q_OBJECT

private slots:
    void anEditChangesOnlyItsOwnRowsAndAttributes_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("board");
        // Pairs of what the file had and what it then has.
        QTest::addColumn<QStringList>("changes");
        const QString keys = "title: Two\nauthor: Zoë";
        const QString board = "#####\n#@$.#\n#####";
        QTest::newRow("a title") << "title: <\"Deux\"> & ü\nauthor: Zoë" << board
                                 << QStringList{"'Two'", "\"&lt;&quot;Deux&quot;&gt; &amp; ü\""};
        QTest::newRow("no title") << "author: Zoë" << board << QStringList{" Id = 'Two'", ""};
        QTest::newRow("an author") << "title: Two\nauthor: Me" << board
                                   << QStringList{"\"3\">", "\"3\" Copyright=\"Me\">"};
        QTest::newRow("a row") << keys << "#####\n#+$$#\n#####" << QStringList{"#@$.#", "#+$$#", "5#", "#####"};
        QTest::newRow("a row less") << keys << "#####\n#@$.#"
                                    << QStringList{"\n      <L>5#</L>", "", "\"3\"", "\"2\""};
        QTest::newRow("a larger board") << keys << "#####\n#@$.#\n#---###\n#-----#\n#######"
                                        << QStringList{"<L>5#</L>",
                                                       "<L>#   ###</L>\n      <L>#     #</L>\n      <L>#######</L>",
                                                       "\"5\" Height=\"3\"",
                                                       "\"7\" Height=\"5\"",
                                                       "\"6\" MaxHeight=\"4\"",
                                                       "\"7\" MaxHeight=\"5\""};
    }
    void anEditChangesOnlyItsOwnRowsAndAttributes() {
        QFETCH(const QString, keys);
        QFETCH(const QString, board);
        QFETCH(const QStringList, changes);
        QString after = kSet;
        for (qsizetype at = 0; at < changes.size(); at += 2) after.replace(changes[at], changes[at + 1]);
        const Level level = sokobanLevel(keys.toStdString(), board.toStdString());
        const Scratch scratch;
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16BE}) {
            for (const char* const ending : {"\n", "\r\n"}) {
                const auto encoded = [&](QString text) -> QByteArray {
                    text.replace("\n", ending);
                    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
                };
                const files::Entry origin = files::load(scratch.write("set.SLC", encoded(kSet)), games()).at(1);
                QVERIFY(need(need(files::saveInPlace(origin, level)).level) == level);
                QCOMPARE(scratch.read("set.SLC"), encoded(after));
            }
        }
    }

    void aLegacyFileStaysInItsEncoding() {
        const Scratch scratch;
        const auto retitled = [&](const QByteArray& head, const std::string& title) {
            const files::Entry origin = files::load(scratch.write("a.slc", oneLevel(head, "")), games()).front();
            need(files::saveInPlace(origin, sokobanLevel("title: " + title)));
            return scratch.read("a.slc");
        };
        for (const QByteArray name : {"ISO-8859-1", "windows-1252"}) {
            const QByteArray head = "<?xml version='1.0' encoding='" + name + "'?>";
            QCOMPARE(retitled(head, "Zoë"), oneLevel(head, " Id=\"Zo\xEB\""));
            QCOMPARE(retitled(head, "倉&🙂"), oneLevel(head, " Id=\"&#20489;&amp;&#128578;\""));
        }
        QCOMPARE(retitled("", "Zoë"), oneLevel("", " Id=\"Zoë\""));
    }

    void theLevelsBeforeAFaultInTheXmlCanBeSaved() {
        const Scratch scratch;
        QByteArray text = QByteArray(kSet).chopped(60);
        const files::Entry origin = files::load(scratch.write("a.slc", text), games()).at(1);
        QVERIFY(files::saveInPlace(origin, sokobanLevel("title: Deux\nauthor: Zoë")));
        QCOMPARE(scratch.read("a.slc"), text.replace("'Two'", "\"Deux\""));
    }

    void anyRunOfEditsReadsBackAndSparesTheNeighbours() {
        const Scratch scratch;
        const QByteArray text = kSet;
        files::Entry entry = files::load(scratch.write("a.slc", text), games()).at(1);
        Dice dice(7);
        for (int round = 0; round < 200; ++round) {
            Level level = need(entry.level).resized({4 + dice.below(5), 3 + dice.below(5)});
            for (int edit = 0; edit < 5; ++edit) editAtRandom(level, dice);
            entry = need(files::saveInPlace(entry, level));
            QVERIFY(need(entry.level).resized(level.size()) == level);
            QVERIFY(scratch.read("a.slc").endsWith(text.mid(text.indexOf("</Level>\n    <Level Id=\"Three"))));
        }
    }

    void whatItCannotHoldIsRefusedWithItsCause() {
        const Scratch scratch;
        const files::Entry origin = files::load(scratch.write("a.slc", kSet), games()).at(1);
        for (const auto& [level, cause] :
             {std::pair{sokobanLevel("solution: R"), "no place for the key 'solution'; Save as .level"},
              {sokobanLevel("; Mine"), "no place for a level's comments"},
              {sokobanLevel("title: Two"), "the author would be read as 'Zoë'"},
              {sokobanLevel("title: A\x01"), "would be misread"},
              {levelFrom("game: slinkers\n[heights]\n1"), "Sokoban levels only"}}) {
            const auto saved = files::saveInPlace(origin, level);
            CHECK_CONTAINS(saved ? "it was saved" : saved.error().message, cause);
        }
        QCOMPARE(scratch.read("a.slc"), kSet);
    }
};

QTEST_GUILESS_MAIN(SlcSavingTest)
#include "slc_saving_test.moc"
