#include <fmt/ranges.h>

#include <QDir>

#include "app/files/loading.h"
#include "core/game/level_text.h"
#include "tests/support/fixtures.h"
#include "tests/support/lockstep.h"
#include "tests/support/puzzlescript_games.h"
#include "tests/support/work_limit.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

std::string after(const TinyGame& game, std::string_view moves) {
    const auto session = played(game.firstLevel(), moves);
    return boardOf(session->position()) + std::array{"", " won", " lost"}[static_cast<int>(session->status())];
}

std::vector<Move> randomMoves(Dice& dice, std::size_t count) {
    std::vector<Move> moves(count);
    for (Move& move : moves) move = dice.below(20);
    return moves;
}

}  // namespace

class PuzzleScriptPlayTest : public QObject {
    Q_OBJECT

private slots:
    void traps_data() { addCaseRows({"puzzlescript-traps.jsonl"}); }
    void traps() {
        const Json trap = currentCase();
        const Level level = levelsOfSource(trap["source"]).at(trap["level"].get<int>() - 1);
        const auto session = played(level, trap["moves"].get<std::string>());
        constexpr std::array kWords{"playing", "won", "lost"};
        QCOMPARE(trap["status"].get<std::string>(), kWords[static_cast<int>(session->status())]);
        const Level position = session->position();
        for (int cell = 0; trap.contains("cells") && cell < position.size().area(); ++cell) {
            std::set<std::string> names;
            for (const Actor& actor : position.stackAt(position.size().pointAt(cell)))
                names.insert(level.game().spec().actors[actor.type].name);
            QCOMPARE(fmt::to_string(fmt::join(names, " ")), trap["cells"].at(cell).get<std::string>());
        }
        Dice dice(1);
        QCOMPARE(engineDifference(countingEverything(level), randomMoves(dice, 12)), "");
    }

    void undoTakesBackAMoveThatChangedSomething() {
        QCOMPARE(after({kPush, "pa.."}, "E E N undo"), ". player a .");
        QCOMPARE(after({kPush, "pa.."}, "E undo undo undo"), "player a . .");
        QCOMPARE(after({kPush, "pa.."}, "E E restart undo"), ". . player a");
        QCOMPARE(after({.rules = kPush, .level = "pa.", .prelude = "noundo\nnorestart"}, "E undo restart"),
                 ". player a");
    }

    void aTickIsATurnWithNoInput() { QCOMPARE(after({"right [ a ] -> [ > a ]", "pa.."}, "tick"), "player . a ."); }

    void theActionDoesNothingUnderNoAction() {
        QCOMPARE(after({"[ a ] -> [ b ]", "pa"}, "X"), "player b");
        QCOMPARE(after({.rules = "[ a ] -> [ b ]", .level = "pa", .prelude = "noaction"}, "X"), "player a");
    }

    void againTurnsThatNeverEndLose() {
        const TinyGame blinking{"[ a ] -> [ c ]\n[ b ] -> [ a ] again\n[ c ] -> [ b ] again", "pa"};
        QCOMPARE(played(blinking.firstLevel(), "X")->status(), Status::Lost);
    }

    void aMessageHoldsUpNoWin() {
        QCOMPARE(after({"[ player e ] -> message (well) done", "pe", "all player on e"}, "E"), ". e+player won");
    }

    void aGameWithNoPlayerInItsLevelCanBePlayed() { QCOMPARE(after({"[ a ] -> [ b ]", "a."}, "E"), "b ."); }

    // The reference plays each of these so, in spite of the fault in it.
    void faultyRules_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("board");
        QTest::newRow("a stray ] drops its rule") << "[ a ] -> b ]" << ". player a b";
        QTest::newRow("a second arrow drops its rule") << "[ a ] -> [ b ] -> [ c ]" << ". player a b";
        QTest::newRow("... on the right alone is an empty cell")
            << "right [ a | b ] -> [ ... | a ]" << ". player . a";
        QTest::newRow("two objects of a layer on the left never match") << "[ a b ] -> [ a b c ]" << ". player a b";
        QTest::newRow("two on the right move together")
            << "[ b ] -> [ ]\nright [ a ] -> [ > a b ]" << ". player . a+b";
        QTest::newRow("an object is put in spite of no") << "[ a ] -> [ b no ab ]" << ". player b b";
    }
    void faultyRules() {
        QFETCH(const QString, rules);
        QFETCH(const QString, board);
        const TinyGame game{rules.toStdString(), "p.ab"};
        QCOMPARE(after(game, "E"), board.toStdString());
        QVERIFY(!puzzlescript::readSource(game.source()).messages.empty());
        Dice dice(1);
        QCOMPARE(engineDifference(countingEverything(game.firstLevel()), randomMoves(dice, 12)), "");
    }

    void chanceIsTheSameInEveryPlay() {
        const TinyGame game{"[ no player no ab ] -> [ random ab ]", "p" + std::string(40, '.')};
        const std::string board = after(game, "X");
        QVERIFY(board.contains(" a") && board.contains(" b") && !board.contains('.'));
        QCOMPARE(after(game, "X"), board);
    }

    void deedsFollowTheGrain() {
        const auto deedsOf = [](const std::string& keys) {
            const Level level =
                TinyGame{std::string(kPush) + "late [ player ] -> [ player c ]", keys + "\npa.."}.firstLevel();
            std::vector<std::string> texts;
            const auto session = level.game().play().session(level);
            for (int push = 0; push < 2; ++push) {
                for (const Deed deed : session->play(1).deeds)
                    texts.push_back(level.game().text().describeDeed(level, deed));
            }
            return fmt::to_string(fmt::join(texts, "; "));
        };
        QCOMPARE(deedsOf(""), "move a@1,0 to 2,0; move a@2,0 to 3,0");
        QCOMPARE(deedsOf("(tileproof unique-by: pieces)"), "disturb a@1,0");
        QCOMPARE(deedsOf("(tileproof unique-by: steps)\n(tileproof ignores: AB)"),
                 "move player@0,0 to 1,0; move player@1,0 to 2,0");
        QCOMPARE(deedsOf("(tileproof counts: c)\n(tileproof ignores: a)"), "make c@1,0; make c@2,0");
    }

    void theFastEngineAgreesWithThePlainOne() {
        Dice dice(3);
        const int rounds = roundsFor(800);
        int compared = 0;
        for (int round = 0; round < rounds; ++round) {
            const TinyGame game = randomGame(dice);
            const Level level = game.firstLevel();
            for (const Level& one : {level, countingEverything(level)}) {
                std::string difference;
                compared += finishesWithin(10, [&] { difference = engineDifference(one, randomMoves(dice, 16)); });
                QVERIFY2(difference.empty(), (difference + "\n" + game.source()).c_str());
            }
        }
        QVERIFY(compared > 2 * rounds * 9 / 10);
    }

    /// For hunting faults in a folder of real games.
    void theFastEngineAgreesInGivenGames() {
        const QString folder = qEnvironmentVariable("TILEPROOF_PUZZLESCRIPT_GAMES");
        if (folder.isEmpty()) QSKIP("TILEPROOF_PUZZLESCRIPT_GAMES names no folder");
        Dice dice(4);
        QStringList differences;
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
            const std::vector<files::Entry> entries = files::load(file.filePath(), games());
            const files::Entry& entry = entries[dice.below(entries.size())];
            if (!entry.level || entry.level->size().area() > 1000) continue;
            try {
                const Level level = dice.below(2) == 0 ? *entry.level : countingEverything(*entry.level);
                std::string text;
                finishesWithin(300, [&] { text = engineDifference(level, randomMoves(dice, 40)); });
                if (!text.empty()) differences << file.fileName() + ": " + text.c_str();
            } catch (const Unprovable&) {
                continue;
            }
        }
        QCOMPARE(differences.join('\n'), "");
    }
};

QTEST_GUILESS_MAIN(PuzzleScriptPlayTest)
#include "puzzlescript_play_test.moc"
