#include <fmt/format.h>

#include "core/games/puzzlescript/compile/compiler.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/limits.h"
#include "core/games/puzzlescript/source/parser.h"
#include "core/games/puzzlescript/write/writing.h"
#include "tests/support/fixtures.h"
#include "tests/support/puzzlescript_games.h"

using namespace tileproof;
using namespace tileproof::test;
using puzzlescript::readSource;
using puzzlescript::writeSource;

namespace {

std::string replaced(const std::string& text, const QString& part, const QString& other) {
    return QString::fromStdString(text).replace(part, other).toStdString();
}

std::string repeated(const char* text, int count) {
    return QByteArray(text).repeated(count).toStdString();
}

/// The rest of the line from a place on.
std::string textAt(const std::string& source, TextPosition where) {
    return QString::fromStdString(source).split('\n').at(where.line - 1).mid(where.column - 1).toStdString();
}

/// A line for each message: the text at its place, and what it says.
std::string messagesOf(const std::string& source) {
    std::string text;
    for (const puzzlescript::Message& message : readSource(source).messages)
        text += fmt::format("{} <- {}\n", textAt(source, message.where), message.message);
    return text;
}

/// Likewise for why the game cannot run.
std::string refusalOfSource(const std::string& source) {
    const auto levels = readSource(source).levels;
    if (levels && levels->front().level) return "";
    const Diagnostic& fault = levels ? levels->front().level.error() : levels.error();
    return fmt::format("{} <- {}", textAt(source, fault.where).substr(0, 12), fault.message);
}

}  // namespace

class PuzzleScriptSourceTest : public QObject {
    Q_OBJECT

private slots:
    void aMessageNamesItsPlaceAndWhatToDo_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("message");
        const auto row = [](const std::string& source, const char* message) {
            QTest::newRow(message) << QString::fromStdString(source) << message;
        };
        const std::string plain = TinyGame().source();
        row(TinyGame{"[ a | crate ] -> [ a | ]"}.source(), "crate ] -> [ a | ] <- 'crate' is not defined; add it");
        row(TinyGame{"[ a ] -> [ b ] goto"}.source(), "goto <- 'goto' belongs to PuzzleScript Plus or Next");
        row(TinyGame{"late [ > a ] -> [ a ]"}.source(), "> a ] -> [ a ] <- a late rule runs when all has moved");
        row(TinyGame{"[ a ] -> [ cd ]"}.source(), "<- which object 'cd' is on the right is not clear");
        row(TinyGame{"[ a b ] -> [ c ]"}.source(), "can never match: 'a' and 'b' share a layer");
        row(TinyGame{"[ a ] -> [ a no ab ]"}.source(), "both lacks 'ab' and has it");
        row(TinyGame{"[ a ] -> [ b ]\nstartloop\n+ [ b ] -> [ c ]\nendloop"}.source(),
            "startloop <- a loop cannot start or end among");
        row(TinyGame{"startloop"}.source(), "startloop <- this 'startloop' has no 'endloop'");
        row(TinyGame{"", "p.?"}.source(), "? <- '?' is not in the legend");
        row(TinyGame{"", "p..\n.."}.source(), ".. <- this row should have 3 cells");
        row(TinyGame{.wins = "all a"}.source(), "all a <- 'all' needs 'on'");
        row(TinyGame{.prelude = "sprite_size 8"}.source(), "'sprite_size' belongs to PuzzleScript Plus or Next");
        row(TinyGame{.prelude = "/* a remark in the wrong kind of brackets */"}.source(), "put a remark in ( )");
        row(TinyGame{.layers = "player, wall, a, b\nc, d"}.source(), "E <- 'e' is in no layer");
        row(replaced(plain, "a and e", "a and a"), "one cell cannot hold 'a' twice");
        row(replaced(plain, "A\nred", "A\nrde"), "rde <- expected a colour");
        row(replaced(plain, "SOUNDS", "SOUNDS\na move sideways 1"), "sideways 1 <- expected the number of a sound");
        row(plain + "(open", "(open <- this comment runs to the end");
    }
    void aMessageNamesItsPlaceAndWhatToDo() {
        QFETCH(const QString, source);
        QFETCH(const QString, message);
        CHECK_CONTAINS(messagesOf(source.toStdString()), message.toStdString());
        QCOMPARE(refusalOfSource(source.toStdString()), "");
    }

    void everyErrorIsReportedAndSixStopTheGame() {
        const char* const faulty = "late [ > a ] -> [ b ]\n";
        QCOMPARE(refusalOfSource(TinyGame{repeated(faulty, 5)}.source()), "");
        CHECK_CONTAINS(refusalOfSource(TinyGame{repeated(faulty, 6)}.source()), "cannot run with its 6 errors");
        QCOMPARE(readSource(TinyGame{repeated(faulty, 40)}.source()).messages.size(), 40U);
    }

    void aBrokenGlyphIsOneErrorHoweverManyRowsHaveIt() {
        const std::string source = TinyGame{"", repeated("pg\n", 20)}.source();
        QCOMPARE(refusalOfSource(replaced(source, "a and e", "a and nothing")), "");
    }

    void aSourceAsPeopleTypeItIsTheSameGame() {
        const std::string clean = TinyGame{"[ > player | a ] -> [ > player | > a ]", "pa.\n..."}.source();
        for (const std::string& source :
             {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", " \t\n"), replaced(clean, " ", "\u00a0"),
              QString::fromStdString(clean).toUpper().toStdString(),
              replaced(clean, "RULES", "===\nRules (a (nested) remark)\n==="),
              replaced(clean, "[ > player | a ] -> ", "[> player|a]->"), clean.substr(0, clean.size() - 1)}) {
            QCOMPARE(messagesOf(source), "");
            QCOMPARE(boardOf(played(levelsOfSource(source).at(0), "E")->position()), ". player a / . . .");
        }
    }

    void soundsAndMessagesAreKept() {
        const std::string source =
            TinyGame{"[ a ] -> message Well (done)", "message One\np.\n\nmessage Two\n.p\nmessage End"}.source();
        const std::vector<Level> levels =
            levelsOfSource(replaced(source, "SOUNDS", "SOUNDS\na move up 123\nsfx1 45"));
        QCOMPARE(levels.size(), 2U);
        const puzzlescript::Syntax& syntax = puzzlescript::compiledOf(levels[0].game()).syntax;
        QCOMPARE(syntax.sounds.at(0).seed.text + syntax.sounds.at(1).seed.text, "12345");
        QCOMPARE(syntax.rules.at(0).message, "Well (done)");
        QCOMPARE(syntax.levels[1].messages.at(0).text + syntax.closingMessages.at(0).text, "TwoEnd");
    }

    void aKeyIsItsLevelsOrEveryLevels() {
        const TinyGame game{.level = "(tileproof solution: E)\np.\n\n(tileproof unique-by: steps)\n.p",
                            .prelude = "(tileproof unique-by: pieces)"};
        const std::vector<Level> levels = levelsOfSource(game.source());
        QCOMPARE(fmt::format("{}|{}|{}|{}", levels[0].property("solution"), levels[0].property("unique-by"),
                             levels[1].property("solution"), levels[1].property("unique-by")),
                 "E|pieces||steps");
        CHECK_CONTAINS(refusalOfSource(TinyGame{"", "(tileproof counts: a crate)\np."}.source()),
                       "crate) <- 'crate' is not defined");
        CHECK_CONTAINS(refusalOfSource(TinyGame{"", "(tileproof solution: E undo)\np."}.source()), "undo) <- ");
    }

    void onlyTheHeadingOfLayersMarksAGame() {
        QVERIFY(puzzlescript::looksLikeSource("x\r\n  CollisionLayers (all)\r\n"));
        QVERIFY(!puzzlescript::looksLikeSource("; not COLLISIONLAYERS here\n#####\n"));
    }

    void inputPastALimitIsRefusedAtItsLine() {
        const std::string cells = "[ moving a " + repeated("| moving a ", 20) + "]";
        CHECK_CONTAINS(refusalOfSource(TinyGame{cells + " -> " + cells}.source()),
                       "[ moving a | <- with this line the rules expand");
        CHECK_CONTAINS(refusalOfSource(TinyGame{"", repeated("p\n", puzzlescript::kMostSide + 1)}.source()),
                       "p <- a level may have at most");
        CHECK_CONTAINS(refusalOfSource(TinyGame{.layers = repeated("a\n", puzzlescript::kMostLayers)}.source()),
                       "at most 500 layers");
        CHECK_CONTAINS(refusalOfSource(TinyGame{repeated("nonsense\n", 2000)}.source()),
                       "more than 1000 errors and warnings");
        CHECK_CONTAINS(refusalOfSource(std::string(puzzlescript::kMostSourceBytes + 1, 'x')), "at most 8 MB");
        QCOMPARE(refusalOfSource(TinyGame{"", repeated("p\n", 11'000)}.source()), "");
    }

    void aGameWithAllItsLevelsIsWrittenByteForByte() {
        const std::string source =
            replaced(TinyGame{"", "message Hello\nP. (a remark)\n\n\n.p"}.source(), "\n", "\r\n");
        QCOMPARE(need(writeSource(levelsOfSource(source))), source);
    }

    void oneLevelIsWrittenWithItsKeysUnderTheSameRules() {
        const Level level =
            levelsOfSource(TinyGame{"(kept)", "p.\n\nmessage Next\n(tileproof title: Two)\n.P"}.source()).at(1);
        QCOMPARE(need(writeSource({&level, 1})), (TinyGame{"(kept)", "\n(tileproof title: Two)\n.P"}.source()));
    }

    void aMixOfObjectsGetsALineInTheLegend() {
        const Level position = played(TinyGame{"", "pc"}.firstLevel(), "E")->position();
        CHECK_CONTAINS(need(writeSource({&position, 1})), "g = a and e\nf = Player and C\nSOUNDS");
    }

    void aValueCannotEndItsComment() {
        Level level = TinyGame().firstLevel();
        level.setProperty("title", "Smile :)");
        const Result<std::string> written = writeSource({&level, 1});
        QVERIFY(!written);
        CHECK_CONTAINS(written.error().message, "comment");
    }

    void anyPositionIsReadBackAsItWasWritten() {
        Dice dice(5);
        for (int round = 0; round < 200; ++round) {
            const Level level = randomGame(dice).firstLevel();
            const auto session = level.game().play().session(level);
            for (int count = 0; count < 6 && session->status() == Status::Playing; ++count)
                session->play(dice.below(5));
            const Level position = session->position();
            QCOMPARE(boardOf(levelsOfSource(need(writeSource({&position, 1}))).at(0)), boardOf(position));
        }
    }
};

QTEST_GUILESS_MAIN(PuzzleScriptSourceTest)
#include "puzzlescript_source_test.moc"
