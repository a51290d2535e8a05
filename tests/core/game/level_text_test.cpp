#include "core/game/level_text.h"

#include "core/game/properties.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_levels.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr const char* kClean = R"(format: 1
game: slinkers
title: Mind the Gap
tools: match 2, wrench-cw
unique-by: pieces
decoys: block@1,0 match

[heights]
1a0
11.

[slopes]
v..
...

[actors]
SBF
v..

[actors]
.Q.
...

[pickups]
1,1 laser-e
)";

}  // namespace

class LevelTextTest : public QObject {
    Q_OBJECT

private slots:
    void aCleanFileIsWrittenBackAsItWas() { QCOMPARE(writeLevelText(levelFrom(kClean)), kClean); }

    void anyEditedLevelSurvivesTheRoundTrip() {
        Dice dice(1);
        for (const auto& game : games().all()) {
            for (int round = 0; round < 300; ++round) {
                Level level(*game, {1 + dice.below(7), 1 + dice.below(7)});
                if (game->spec().listing) game->editing().layGround(level);
                for (int edit = dice.below(80); edit > 0; --edit) editAtRandom(level, dice);
                level.setProperty(key::kTitle, "Été: a; [b] #" + std::to_string(round));
                const std::string text = writeLevelText(level);
                QVERIFY2(levelFrom(text) == level, text.c_str());
            }
        }
    }

    void looseTypingReadsTheSame_data() {
        QTest::addColumn<QString>("text");
        const QString clean = kClean;
        QTest::newRow("CRLF") << QString(clean).replace("\n", "\r\n");
        QTest::newRow("CR") << QString(clean).replace("\n", "\r");
        QTest::newRow("no final newline") << clean.trimmed();
        QTest::newRow("blank lines") << QString(clean).replace("\n", "\n\n \n");
        QTest::newRow("indentation and trailing spaces") << QString(clean).replace("\n", " \t\n \t ");
        QTest::newRow("upper case") << clean.toUpper().replace("MIND THE GAP", "Mind the Gap");
        QTest::newRow("lower case") << clean.toLower().replace("mind the gap", "Mind the Gap");
        QTest::newRow("no format") << clean.mid(10);
        QTest::newRow("spaces about a colon or comma") << QString(clean).replace(": ", " :").replace("1,1", "1, 1");
        QTest::newRow("a tool named twice") << QString(clean).replace("match 2,", "match,match,");
        QTest::newRow("an empty layer in a stack")
            << QString(clean).replace("v..\n\n[actors]\n.Q", "v..\n[actors]\n...\n...\n[actors]\n.Q");
    }
    void looseTypingReadsTheSame() {
        QFETCH(const QString, text);
        QCOMPARE(writeLevelText(levelFrom(text.toStdString())), kClean);
    }

    void anEditKeepsCommentsAndUnknownKeysInPlace() {
        const std::string text =
            "; top\nformat: 1\ngame: slinkers\n;on mood\nmood: Sunny: Warm\n\n; on heights\n[heights]\n11\n; "
            "second row\n"
            "11\n\n[actors]\nSF\n..\n; the end\n";
        Level level = levelFrom(text);
        level.game().editing().raise(level, {1, 1}, 1);
        QCOMPARE(writeLevelText(level), QString::fromStdString(text).replace("11\n\n", "12\n\n").toStdString());
    }

    void commentsOutliveTheLinesThatTheyStoodBy() {
        Level level =
            levelFrom("game: slinkers\n;a\nhint: x\n[heights]\n1\n;b\n1\n;c\n[actors]\n.\nS\n").resized({1, 1});
        level.removeProperty(key::kHint);
        QCOMPARE(writeLevelText(level), "format: 1\ngame: slinkers\n;a\n\n[heights]\n1\n;b\n;c\n");
    }

    void aFaultIsReportedWhereItIs_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const QString& text, const char* place) {
            QTest::newRow(cause) << (text.startsWith('!') ? text.mid(1) : "game: slinkers\n" + text) << place
                                 << cause;
        };
        row("expected a 'game' key", "!", "1:1");
        row("unknown game 'chess'", "!game: chess", "1:7");
        row("format 2 needs a newer", "!format: 2\ngame: chess", "1:9");
        row("expected a format number", "format: one", "2:9");
        row("expected 'key: value'", "just words", "2:1");
        row("expected the key 'title' once", "title: a\nTitle: b", "3:1");
        row("round the key '<no-break space>tools'", "\u00a0tools: match\n[heights]\n1", "2:1");
        row("expected a [heights] section", "[actors]\nSF", "3:1");
        row("expected rows after [heights]", "[heights]", "2:1");
        row("expected ']'", "[heights", "2:9");
        row("unknown section 'actor'", "[heights]\n1\n[actor]\nS", "4:1");
        row("expected one [heights] section", "[heights]\n1\n[heights]\n1", "4:1");
        row("has 2 cells; expected 3", "[heights]\n111\n  11", "4:5");
        row("has 4 cells; expected 3", "[heights]\n111\n[actors]\nS..F", "5:4");
        row("has 1 row; expected 2", "[heights]\n1\n1\n[slopes]\n.", "5:1");
        row("too many rows", "[heights]\n1\n[slopes]\n.\n.", "6:1");
        row("unknown character 'é'", "[heights]\n1é1", "3:2");
        row("go before the first section", "[heights]\n1\ntitle: late", "4:1");
        row("no tile at 1,0 for this flag", "[heights]\n1.\n[actors]\nSF", "5:2");
        row("no tile at 1,0 for this slope", "[heights]\n1.\n[slopes]\n.>", "5:2");
        row("above the flag", "[heights]\n1\n[actors]\nF\n[actors]\nB", "7:1");
        row("above the pickup", "[heights]\n1\n[pickups]\n0,0 match\n0,0 match", "6:1");
        row("off the map", "[heights]\n1\n[pickups]\n0,1 match", "5:1");
        row("expected a cell and a tool", "[heights]\n1\n[pickups]\nmatch", "5:1");
        row("unknown tool 'saw'", "tools: match, saw\n[heights]\n1", "2:15");
        row("expected a count or a comma", "tools: match wrench-cw\n[heights]\n1", "2:14");
        row("at most 255 of a tool", "tools: match 2000000000\n[heights]\n1", "2:8");
        row("unknown unique-by", "unique-by: luck\n[heights]\n1", "2:12");
        row("unknown move 'EE'", "solution: N EE\n[heights]\n1", "2:13");
        row("unknown piece 'anvil'", "decoys: anvil@0,0\n[heights]\n1", "2:9");
        row("65x1 cells", "[heights]\n" + QString(65, '1'), "3:1");
        row("at most 255 actors", "[heights]\n1\n" + QString("[actors]\nB\n").repeated(256), "515:1");
        row("unknown character 'x'", "!game: sokoban\n[board]\n###\n#x#", "4:2");
        row("both length and indentation", "!game: sokoban\n[board]\n ###\n##-#", "4:1");
    }
    void aFaultIsReportedWhereItIs() {
        QFETCH(const QString, text);
        QFETCH(const QString, place);
        QFETCH(const QString, cause);
        const auto level = readLevelText(text.toStdString(), games());
        QVERIFY(!level);
        CHECK_CONTAINS(level.error().message, cause.toStdString());
        QCOMPARE(QString("%1:%2").arg(level.error().where.line).arg(level.error().where.column), place);
    }

    void aDamagedFileIsEitherReadWholeOrGetsAPlace() {
        Dice dice(2);
        const std::string_view marks = "\n :;[],@.019SFv-x\xc3";
        int refused = 0;
        for (int round = 0; round < 5000; ++round) {
            std::string text = kClean;
            text.replace(dice.below(text.size()), dice.below(3), dice.below(2), marks[dice.below(marks.size())]);
            if (const auto level = readLevelText(text, games())) {
                const std::string written = writeLevelText(*level);
                QCOMPARE(writeLevelText(levelFrom(written)), written);
            } else {
                QVERIFY2(level.error().where.line > 0 && level.error().where.column > 0, text.c_str());
                ++refused;
            }
        }
        QVERIFY(refused > 1000);
    }
};

QTEST_GUILESS_MAIN(LevelTextTest)
#include "level_text_test.moc"
