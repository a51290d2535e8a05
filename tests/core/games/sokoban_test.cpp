#include <QDir>

#include "app/files/disk/disk.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/games/sokoban/collection.h"
#include "core/games/sokoban/notation.h"
#include "tests/support/fixtures.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr const char* kBoard = " ####\n##  ###\n#+$ $*#\n# . ###\n#####\n";

std::vector<CollectedLevel> collectionOf(const QString& text) {
    return need(
        sokoban::readCollection(gameCalled("sokoban"), QString(text).replace("BOARD\n", kBoard).toStdString()));
}

std::vector<std::string> boardOf(const CollectedLevel& collected) {
    return sokoban::writeBoard(need(collected.level), '-');
}

}  // namespace

class SokobanTest : public QObject {
    Q_OBJECT

private slots:
    void pushesOneBoxAndNeverPulls() {
        const Level level = levelFrom("game: sokoban\n[board]\n########\n#.$@-$.#\n########");
        QCOMPARE(historyText(level.game(), *played(level, "l3r")), "LrrR");
        QCOMPARE(sokoban::writeBoard(played(level, "Lr")->position(), '-')[1], "#*-@-$.#");
        QVERIFY(wins(level, "L r r R"));
        CHECK_CONTAINS(playMoves(level.game(), *level.game().play().session(level), "LL").error().message,
                       "move 2 (L)");
        const Level two = levelFrom("game: sokoban\n[board]\n#######\n#@$$..#\n#######");
        QVERIFY(!playMoves(two.game(), *two.game().play().session(two), "R"));
    }

    void aLevelSaysAllThatItLacks() {
        QCOMPARE(need(objectToPlaying(levelFrom("game: sokoban\n[board]\n#####\n#@$$.\n#####"))),
                 "the level is not playable: it has 2 boxes and 1 goal; its walls do not enclose the player, who "
                 "could leave at 4,1");
    }

    void aBoardPastedIntoALevelFileKeepsItsLeadingFloor() {
        QCOMPARE(sokoban::writeBoard(levelFrom(std::string("game: sokoban\n[board]\n") + kBoard), '-'),
                 boardOf(collectionOf(kBoard).at(0)));
    }

    void everyFormOfABoardReadsTheSame_data() {
        QTest::addColumn<QString>("text");
        const QString board = kBoard;
        QTest::newRow("plain") << board;
        QTest::newRow("hyphens") << QString(board).replace(' ', '-');
        QTest::newRow("underscores") << QString(board).replace(' ', '_');
        QTest::newRow("no-break spaces") << QString(board).replace(' ', QChar::Nbsp);
        QTest::newRow("joined to another file") << "Notes\n\ufeff" + board;
        QTest::newRow("ended as in DOS") << board.chopped(1) + '\x1a';
        QTest::newRow("aliases") << QString(board).replace('+', 'P').replace('$', 'b').replace('*', 'B');
        QTest::newRow("indented") << "\t " + QString(board).replace("\n", "  \r\n\t ");
        QTest::newRow("run lengths") << "-4#|2#2-3#|#+$-$*#|#-.-3#|5#";
        QTest::newRow("groups over two lines") << "-2(2#)|2#2-3#|\n#+$-$*#|#1(-.)-3#|5#|";
        QTest::newRow("between rulers") << "##########\n\n" + board + "\n##########\n#1\n";
        QTest::newRow("with a solution") << board + "\nSolution\nrr2(ud)L\nuuddLR\n";
        QTest::newRow("after a board in a comment") << "Comment:\n#####\n#@$.#\n#####\nComment-End:\n" + board;
        QTest::newRow("after boards commented out") << ";#####\n;#@$.#\n::#####\n" + board;
        QTest::newRow("after a comment of one line") << "Comment: easy\n" + board + "Comment:\nx\nComment-End:\n";
    }
    void everyFormOfABoardReadsTheSame() {
        QFETCH(const QString, text);
        const auto levels = collectionOf(text);
        QCOMPARE(levels.size(), 1U);
        QCOMPARE(boardOf(levels[0]),
                 (std::vector<std::string>{"-####--", "##--###", "#+$-$*#", "#-.-###", "#####--"}));
    }

    void titlesFindTheirBoards_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("comments above") << "; One\n\nBOARD\n\n; Two\n\nBOARD\n";
        QTest::newRow("comments below") << "BOARD\n; One\n\nBOARD\n; Two\n";
        QTest::newRow("comments below, set off") << "BOARD\n\n; One\n\nBOARD\n\n; Two\n";
        QTest::newRow("comments below, under a preface") << "My set\nby me\n\nBOARD\n; One\n\nBOARD\n; Two\n";
        QTest::newRow("text above") << "My set\nby me\n\nOne\nBOARD\n\nSome chat.\n\nTwo\nBOARD\n\nThe end\n";
        QTest::newRow("no blank lines") << "One\nBOARD\nTwo\nBOARD\n";
        QTest::newRow("fields below")
            << ":: notes\nTitle: Set\n\n1\nBOARD\nTitle: One\nAuthor: A\n\n2\nBOARD\nTITLE: Two\n";
        QTest::newRow("fields above") << "Title: One\n\nBOARD\n\nTitle: Two\nAuthor: A\n\nBOARD\n";
        QTest::newRow("solutions between") << "One\n\nBOARD\n\nSolution\nrRl\n\nTwo\n\nBOARD\n\nSolution\nrRl\n";
    }
    void titlesFindTheirBoards() {
        QFETCH(const QString, text);
        const auto levels = collectionOf(text);
        QCOMPARE(levels.size(), 2U);
        QCOMPARE(std::string(need(levels[0].level).property(key::kTitle)), "One");
        QCOMPARE(std::string(need(levels[1].level).property(key::kTitle)), "Two");
    }

    void aBadBoardKeepsItsNumberAndTheOthersLoad_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("inner row") << "#####\n#@x.#\n#####" << 8 << "unknown character 'x'";
        QTest::newRow("first row") << "##x##\n#@$.#\n#####" << 7 << "unknown character 'x'";
        QTest::newRow("last row") << "#####\n#@$.#\n##x##" << 9 << "unknown character 'x'";
        QTest::newRow("tab") << "#####\n#@\t.#\n#####" << 8 << "unknown character '\\t'";
        QTest::newRow("bomb") << "5#|#@999(999(999#))|5#" << 7 << "limit";
        QTest::newRow("open group") << "5#|#@$.#|2(#" << 7 << "expected a ')'";
    }
    void aBadBoardKeepsItsNumberAndTheOthersLoad() {
        QFETCH(const QString, board);
        QFETCH(const QString, cause);
        const auto levels = collectionOf("BOARD\n\n" + board + "\n\nBOARD\n");
        QCOMPARE(levels.size(), 3U);
        QVERIFY(levels[0].level && !levels[1].level && levels[2].level);
        QTEST(levels[1].level.error().where.line, "line");
        CHECK_CONTAINS(levels[1].level.error().message, cause.toStdString());
    }

    void keysAndNotesSurviveACollection() {
        const Level level = levelFrom(
            "game: sokoban\ntitle: T\nauthor: A\nhint: H\nunique-by: steps\nsolution: R\n"
            ";Comment-End:\n;#####\n[board]\n#####\n#@$.#\n#####");
        const auto levels = need(sokoban::readCollection(
            gameCalled("sokoban"), need(sokoban::writeCollection(std::vector{level, level}))));
        QCOMPARE(levels.size(), 2U);
        QVERIFY(need(levels[0].level) == level && need(levels[1].level) == level);
    }

    void everyCavepackerLevelLoadsRoundTripsAndIsWonByItsSavedSolution() {
        const QStringList names = QDir(sokobanPath()).entryList({"*.sok"});
        QVERIFY2(names.size() > 1000, "install cavepacker-data");
        QStringList unplayable;
        for (const QString& name : names) {
            const Level level = levelAt(sokobanPath(name));
            const auto again =
                need(sokoban::readCollection(gameCalled("sokoban"), need(sokoban::writeCollection({&level, 1}))));
            QVERIFY2(again.size() == 1 && need(again[0].level) == level, qPrintable(name));
            if (objectToPlaying(level)) unplayable << name;
            if (!name.startsWith("microban01")) continue;
            QVERIFY2(wins(level, need(files::readFile(sokobanPath(name.chopped(1) + 'l'))).toStdString()),
                     qPrintable(name));
        }
        QCOMPARE(unplayable, QStringList{"multiplayer0001.sok"});
    }
};

QTEST_GUILESS_MAIN(SokobanTest)
#include "sokoban_test.moc"
