// A designer's own game on the C64.

#include "app/files/exports/c64_export.h"
#include "app/files/exports/picture.h"
#include "c64/game/preview.h"
#include "c64/puzzlescript/palette.h"
#include "core/game/replay.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/run/moves.h"
#include "tests/support/c64_comparison.h"
#include "tests/support/c64_packs.h"
#include "tests/support/c64_player.h"
#include "tests/support/puzzlescript_games.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

c64::Program programOf(std::span<const Level> levels) {
    const auto program = c64::buildProgram({}, levels, {});
    if (!program) throw std::runtime_error(program.error().message);
    return *program;
}

/// Mostly steps, with some undos, restarts and ticks.
std::vector<Move> randomMoves(Dice& dice, std::size_t count) {
    std::vector<Move> moves(count);
    for (Move& move : moves) move = dice.below(dice.below(4) == 0 ? puzzlescript::kMoveNames.size() : 5);
    return moves;
}

std::string rows(std::string_view first, int width, int height) {
    std::string level = std::string(first) + std::string(width - first.size(), '.');
    for (int row = 1; row < height; ++row) level += '\n' + std::string(width, '.');
    return level;
}

/// With a colour for each object.
std::string colouredSourceOf(const TinyGame& game) {
    QString source = QString::fromStdString(game.source());
    for (const char* const colour : {"black", "white", "grey", "yellow", "blue", "green", "purple"})
        source.replace(source.indexOf("\nred\n") + 1, 3, colour);
    return source.toStdString();
}

/// At the first message or board of a game of one level.
struct Started : C64Player {
    explicit Started(const TinyGame& game) : C64Player(levelsOfSource(colouredSourceOf(game))) {
        press({"FIRE"});
        machine().run(30);
    }
};

/// Where on the board white, the player's colour, begins.
Point playerPixelOf(C64Player& player) {
    player.machine().run(10);
    const c64::Picture picture = player.machine().picture();
    for (const Point pixel : picture.size().cells()) {
        if (pixel.y >= 8 && picture[pixel] == c64::kWhite) return pixel;
    }
    throw std::runtime_error("the player is not shown");
}

Outcome exported(const Scratch& scratch, const TinyGame& game, const QStringList& arguments) {
    scratch.write("game.txt", QByteArray::fromStdString(colouredSourceOf(game)));
    return scratch.tileproof(QStringList{"export", "game.txt", "--max-seconds", "0.05"} + arguments);
}

}  // namespace

class PortTest : public QObject {
    Q_OBJECT

private slots:
    void theTrapsAgreeWithTheCore_data() { addCaseRows({"puzzlescript-traps.jsonl"}); }
    void theTrapsAgreeWithTheCore() {
        const Json trap = currentCase();
        const std::vector<Level> levels = levelsOfSource(trap["source"]);
        const std::size_t level = trap["level"].get<std::size_t>() - 1;
        Dice dice(1);
        const std::vector<Walk> walks{{level, movesIn(levels.front().game(), trap["moves"].get<std::string>())},
                                      {level, randomMoves(dice, 12)}};
        const Agreement agreement = compareWithCore(programOf(levels), levels, walks);
        QCOMPARE(agreement.difference, "");
        QCOMPARE(agreement.overflows, 0U);
    }

    void randomGamesAgreeWithTheCore() {
        Dice dice(20);
        Agreement all;
        for (int count = 0; count < 150; ++count) {
            const TinyGame game = randomGame(dice);
            const std::vector<Level> levels{game.firstLevel()};
            if (c64::objectToProgram(levels)) continue;
            const std::vector<Walk> walks{{0, randomMoves(dice, 15)}, {0, randomMoves(dice, 15)}};
            const Agreement own = compareWithCore(programOf(levels), levels, walks);
            QVERIFY2(own.difference.empty(), (own.difference + '\n' + game.source()).c_str());
            all = {"", all.moves + own.moves, all.wins + own.wins, all.overflows + own.overflows};
        }
        qInfo("%zu moves, %zu wins, %zu overflows", all.moves, all.wins, all.overflows);
        QVERIFY(all.moves > 1500 && all.wins > 20 && all.overflows < 3);
    }

    void messagesComeBeforeALevelFromARuleAndAtTheEnd() {
        Started player({.rules = "[ > player | a ] -> [ > player | ] message Got it",
                        .level = "message Hello there\n\npa.\n\nmessage Goodbye",
                        .wins = "no a"});
        QVERIFY(player.sees("HELLO THERE"));
        player.press({"FIRE"});
        QVERIFY(player.sees("MOVES 0000", 50));
        player.press({"RIGHT"});
        QVERIFY(player.sees("GOT IT", 50));
        player.press({"FIRE"});
        QVERIFY(player.sees("GO ON", 200));
        player.press({"FIRE"});
        QVERIFY(player.sees("GOODBYE", 100));
    }

    void fireActsAndWhenHeldOpensTheMenu() {
        Started player({.rules = "[ action player | a ] -> [ player | ]", .level = "apaa", .wins = "no a"});
        player.press({"FIRE"});
        QVERIFY(player.sees("MOVES 0001"));
        player.machine().hold(c64::Machine::kFire);
        QVERIFY(player.sees("UNDO", 40));
        player.machine().hold(c64::Machine::kCentred);
        player.machine().run(2);
        player.press({"FIRE"});
        QVERIFY(player.sees("MOVES 0000"));
    }

    void pressesDuringASlowTurnAreKept() {
        Started player({.rules = "[ > player ] [ a ] [ a ] -> [ > player ] [ a ] [ a ]",
                        .level = "p.........\naaaaaaaaaa\naaaaaaaaaa"});
        for (int count = 0; count < 3; ++count) {
            player.machine().hold(c64::Machine::kRight);
            player.machine().run(2);
            player.machine().hold(c64::Machine::kCentred);
            player.machine().run(2);
        }
        QVERIFY(player.screen().contains("MOVES 0000"));
        QVERIFY(player.sees("MOVES 0003", 600));
    }

    void aRealTimeGameGoesOnByItself() {
        const TinyGame game{"right [ a ] -> [ > a ]", "pa....e", "all a on e", "realtime_interval 0.5"};
        C64Player player({game.firstLevel()});
        player.machine().hold(c64::Machine::kFire);
        player.machine().run(2);
        player.machine().hold(c64::Machine::kCentred);
        QVERIFY(!player.sees("WON IN", 120));
        QVERIFY(player.sees("WON IN", 200));
    }

    void chanceGoesEachWay() {
        Started player({.rules = "[ action player ] -> [ randomdir player ]",
                        .level = rows("", 9, 4) + "\n....p....\n" + rows("", 9, 4)});
        std::set<std::pair<int, int>> steps;
        for (int count = 0; count < 30; ++count) {
            const Point before = playerPixelOf(player);
            player.press({"FIRE"});
            const Point after = playerPixelOf(player);
            if (after != before) steps.emplace(after.x - before.x, after.y - before.y);
        }
        QCOMPARE(steps, (std::set<std::pair<int, int>>{{-16, 0}, {0, -16}, {0, 16}, {16, 0}}));
    }

    void theViewFollowsThePlayerIfTheGameAsks_data() {
        QTest::addColumn<QString>("prelude");
        QTest::addColumn<int>("width");
        QTest::addColumn<QList<int>>("steps");
        QTest::newRow("large cells") << "" << 20 << QList{16, 16, 16, 16};
        QTest::newRow("small cells") << "" << 40 << QList{8, 8, 8, 8};
        QTest::newRow("flick") << "flickscreen 3x2" << 60 << QList{16, 16, -32, 16};
        QTest::newRow("zoom") << "zoomscreen 5x2" << 60 << QList{16, 16, 0, 0};
    }
    void theViewFollowsThePlayerIfTheGameAsks() {
        QFETCH(const QString, prelude);
        QFETCH(const int, width);
        QFETCH(const QList<int>, steps);
        Started player({.level = rows("p", width, 2), .prelude = prelude.toStdString()});
        for (const int step : steps) {
            const int before = playerPixelOf(player).x;
            player.press({"RIGHT"});
            QCOMPARE(playerPixelOf(player).x - before, step);
        }
    }

    void objectsOfLikeColoursAreKeptApart() {
        QString source = QString::fromStdString(TinyGame().source());
        for (const char* const colour :
             {"#44891a", "#4a9a20", "#a46422", "#eb8931", "#ffffff", "#e8e8e8", "#000000"})
            source.replace(source.indexOf("\nred\n") + 1, 3, colour);
        const Level level = levelsOfSource(source.toStdString()).front();
        std::set<int> colours;
        for (const c64::Picture& sprite : c64::spritesOf(puzzlescript::compiledOf(level.game())).pictures)
            colours.insert(sprite[{0, 0}]);
        QCOMPARE(colours.size(), 8U);
    }

    void aTileSheetReplacesTheSprites() {
        const Scratch scratch;
        QCOMPARE(exported(scratch, {}, {"--template", "-o", "tiles.png"}).status, 0);
        QCOMPARE(exported(scratch, {}, {"-o", "own.prg"}).status, 0);
        QCOMPARE(exported(scratch, {}, {"--tiles", "tiles.png", "-o", "same.prg"}).status, 0);
        QImage sheet = QImage(scratch.path("tiles.png")).convertToFormat(QImage::Format_ARGB32);
        // The player is the second object, and loses its top row.
        for (int x = 16; x < 32; ++x) sheet.setPixel(x, 0, 0);
        sheet.save(scratch.path("tiles.png"));
        QCOMPARE(exported(scratch, {}, {"--tiles", "tiles.png", "-o", "painted.prg"}).status, 0);
        const Level level = TinyGame().firstLevel();
        const auto topOf = [&](const QString& name) {
            C64Player player(level.game(), scratch.read(name).toStdString());
            c64::goTo(c64::Screen::Board, player.machine(), *c64::runtimeOf(level.game()));
            return playerPixelOf(player).y;
        };
        QCOMPARE(topOf("same.prg"), topOf("own.prg"));
        QCOMPARE(topOf("painted.prg"), topOf("own.prg") + 1);
    }

    void aLevelThatDoesNotFitIsNamedAndAnotherCanBeExportedAlone() {
        const Scratch scratch;
        const TinyGame game{.level = "p.\n\n" + rows("p", 41, 2)};
        const Outcome refused = exported(scratch, game, {"-o", "a.prg"});
        QCOMPARE(refused.status, 2);
        for (const char* const part : {"level 2", "41x2", "40x24"}) CHECK_CONTAINS(refused.errors, part);
        QCOMPARE(scratch.names(), QStringList{"game.txt"});
        QCOMPARE(exported(scratch, game, {"--level", "1", "-o", "a.prg"}).status, 0);
    }

    void tooManyRulesAreBlamedOnTheirLine() {
        const TinyGame game{
            "[ cd ] -> [ > cd ]\n[ moving a | moving b | moving c | moving d ] -> [ a | b | c | d ]", "pabcd"};
        const std::string source = game.source();
        const auto line = 1 + std::ranges::count(source.substr(0, source.find("[ moving")), '\n');
        const Outcome outcome = exported(Scratch(), game, {"-o", "a.prg"});
        QCOMPARE(outcome.status, 2);
        CHECK_CONTAINS(outcome.errors, "of them from line " + std::to_string(line));
    }

    void aSlowGameIsWarnedOf() {
        const Scratch scratch;
        const TinyGame slow{.rules = "[ moving player ] [ a ] [ a ] -> [ moving player ] [ a ] [ a ]",
                            .level = "p" + std::string(39, 'a')};
        CHECK_CONTAINS(exported(scratch, slow, {"-o", "slow.prg"}).errors, "will feel slow");
        QVERIFY(!exported(scratch, {}, {"-o", "quick.prg"}).errors.contains("slow"));
    }

    void theProjectAndTheDiskHoldTheSameProgram() {
        const Scratch scratch;
        const TinyGame game{kPush, "message \" .byte 1\n\npae", "all a on e",
                            "homepage a.b " + std::string(30000, 'c')};
        for (const char* const output : {"a.prg", "a.d64", "mine/"})
            QCOMPARE(exported(scratch, game, {"-o", output}).status, 0);
        QCOMPARE(scratch.run("make", {"-j2", "-C", "mine"}).status, 0);
        QCOMPARE(scratch.read("mine/game.prg"), scratch.read("a.prg"));
        QVERIFY(scratch.read("a.d64").contains(scratch.read("a.prg").left(254)));
    }

    void mapDataHasALayerForEachCollisionLayer() {
        const Scratch scratch;
        const TinyGame game{.level = "pg"};
        QCOMPARE(exported(scratch, game, {"-o", "a.bin"}).status, 0);
        QCOMPARE(scratch.read("a.bin").left(22).toHex(' '),
                 "54 50 01 06 01 07 00 02 01 04 00 00 00 00 00 00 ff 07 01 03 ff ff");
        QCOMPARE(exported(scratch, game, {"-o", "a.inc"}).status, 0);
        CHECK_CONTAINS(scratch.read("a.inc").simplified().toStdString(), "map_actor_player = 1");
        QCOMPARE(scratch.run("ca65", {"a.inc"}).errors, "");
    }
};

QTEST_GUILESS_MAIN(PortTest)
#include "port_test.moc"
