#include <fmt/format.h>

#include "tests/support/puzzlescript_games.h"
#include "tests/support/scratch.h"

using namespace tileproof::test;

namespace {

constexpr const char* kWin = "all e on a";

/// Its levels are unique with an idle crate, unsolvable, and multiple.
const TinyGame kCrates{kPush, "(tileproof solution: E E)\npa.e\n###a\n\nmessage Next\nape\n\n.pae\n...a\n....",
                       kWin};

QByteArray bytesOf(const TinyGame& game) {
    return QByteArray::fromStdString(game.source());
}

Json lineFor(const TinyGame& game, const QString& command) {
    const Scratch scratch;
    scratch.write("game.txt", bytesOf(game));
    return scratch.tileproof(command.split(' ') << "game.txt" << "--json").lines().at(0);
}

}  // namespace

class OwnGameTest : public QObject {
    Q_OBJECT

private slots:
    void eachLevelGetsItsVerdict() {
        const Scratch scratch;
        scratch.write("game.txt", bytesOf(kCrates));
        const auto lines = scratch.tileproof({"check", "game.txt", "--idle", "--json"}).lines();
        QCOMPARE(lines.size(), 3U);
        QVERIFY(lines[0]["game"] == "puzzlescript" && lines[0]["verdict"] == "unique" &&
                lines[0]["intended"] == "ok");
        QCOMPARE(lines[0]["plan"].dump(), R"(["move a@1,0 to 2,0","move a@2,0 to 3,0"])");
        QCOMPARE(lines[0]["idle"].dump(), R"(["a@3,1"])");
        QVERIFY(lines[1]["level"] == 2 && lines[1]["verdict"] == "unsolvable" && lines[2]["verdict"] == "multiple");

        QCOMPARE(scratch.tileproof({"check", "game.txt", "--level", "1", "--require", "unique"}).status, 0);
        const Outcome loose = scratch.tileproof({"check", "game.txt", "--level", "1", "--require", "tight"});
        QCOMPARE(loose.status, 1);
        CHECK_CONTAINS(loose.errors, ":4: --require is missed: idle");
        QCOMPARE(
            scratch.tileproof({"solve", "game.txt", "--shard", "2/3", "--json"}).lines().at(0)["level"].get<int>(),
            2);
    }

    void aFolderMayHoldGamesAndCollections() {
        const Scratch scratch;
        for (const char* const name : {"1.ps", "2.PZL", "3.puzzlescript", "4.txt"})
            scratch.write(name, "\xEF\xBB\xBF" + bytesOf({kPush, "pae", kWin}));
        scratch.write("5.txt", "#####\n#@$.#\n#####\n");
        std::string seen;
        for (const Json& line : scratch.tileproof({"solve", ".", "--json"}).lines())
            seen += line["game"].get<std::string>().front() + line["moves"].dump();
        QCOMPARE(seen, "p1p1p1p1s1");
    }

    void playGivesTheCellsAfterAWinToo() {
        const Json line = lineFor({kPush, "pae", kWin}, "play --moves E");
        QVERIFY(line["status"] == "won" && line["width"] == 3 && line["height"] == 1);
        QCOMPARE(line["cells"].dump(), R"([["background"],["background","player"],["a","background","e"]])");
    }

    void errorsAreWarningsWhileTheGameRuns() {
        const Scratch scratch;
        scratch.write("few.txt",
                      bytesOf({.rules = kPush, .level = "pae\n\npa.e", .wins = kWin, .prelude = "titel"}));
        const Outcome few = scratch.tileproof({"check", "few.txt"});
        QCOMPARE(few.status, 0);
        QCOMPARE(few.errors,
                 "few.txt:1:1: warning: 'titel' is not a setting of the prelude; put a remark in ( )\n");
        scratch.write("many.txt", bytesOf({.prelude = "a\nb\nc\nd\ne\nf"}));
        const Outcome many = scratch.tileproof({"check", "many.txt"});
        QCOMPARE(many.status, 2);
        CHECK_CONTAINS(many.errors, "many.txt:6:1: error: 'f' is not");
    }

    void chanceAndRealTimeCannotBeProved() {
        const std::string chance = std::string(kPush) + "late [ player c ] -> [ player random cd ]";
        const Json reached = lineFor({chance, "cpae", kWin}, "check");
        QCOMPARE(reached["verdict"].get<std::string>(), "unknown");
        QCOMPARE(reached["reason"].get<std::string>(), "the rule on line 39 draws a random number");
        // The level is won, or the crate is in the way, before the player gets there.
        QCOMPARE(lineFor({chance, "paec.", kWin}, "check")["verdict"].get<std::string>(), "unique");
        const Json timed = lineFor({kPush, "pae", kWin, "realtime_interval 1"}, "solve");
        QVERIFY(timed["verdict"] == "unknown" && timed["reason"] == "the game runs in real time, by line 1");
    }

    void aPositionIncludesItsCheckpoint() {
        // Only a restart from c opens the wall. The way there leads through the first board again.
        const TinyGame game{
            "[ stationary player c ] [ wall ] -> [ player c ] [ ]\n"
            "late [ player c ] -> checkpoint\nlate [ player d ] -> restart",
            "dpc#e", "all player on e", "run_rules_on_level_start"};
        QCOMPARE(lineFor(game, "solve")["solution"].get<std::string>(), "E W W E E");
    }

    void aTurnThatRunsAwayIsStoppedInTime() {
        const TinyGame game{"[ a ] [ a ] [ a ] [ a ] [ a ] -> [ a ] [ a ] [ a ] [ a ] [ b ]",
                            fmt::format("p{0:a<149}\n{0:a<150}\n{0:a<150}", ""), kWin + std::string("\nno b")};
        for (const char* const prelude : {"", "run_rules_on_level_start"}) {
            TinyGame runaway = game;
            runaway.prelude = prelude;
            QCOMPARE(lineFor(runaway, "check --max-seconds 0.2")["budget"].get<std::string>(), "seconds");
            CHECK_CONTAINS(lineFor(runaway, "play --moves X --max-seconds 0.2")["error"].get<std::string>(),
                           "the time ended");
        }
    }

    void aChangeOfRulesIsHeldAgainstTheOldGame() {
        const Scratch scratch;
        const auto compare = [&](const TinyGame& old, const TinyGame& now) {
            scratch.write("old.txt", bytesOf(old));
            scratch.write("now.txt", bytesOf(now));
            const Outcome outcome = scratch.tileproof({"check", "now.txt", "--against", "old.txt", "--json"});
            std::string text = std::to_string(outcome.status);
            for (const Json& line : outcome.lines())
                text += " " + line["was"].dump() + line["changed"].dump() + line.value("change", "");
            return text;
        };
        const TinyGame pushing{kPush, "pa.e\n\nape", kWin};
        const TinyGame still{"", pushing.level, kWin};
        QCOMPARE(compare(pushing, pushing), R"(0 "unique"false "unsolvable"false)");
        QCOMPARE(compare(pushing, still), R"(1 "unique"truecan no longer be won "unsolvable"false)");
        QCOMPARE(compare(still, pushing), R"(0 "unsolvable"truecan now be won "unsolvable"false)");
        // A level that is put in is new, and the others keep their own pasts.
        QCOMPARE(compare(pushing, {kPush, "p#ae\n\npa.e\n\nape", kWin}),
                 R"(0 nulltrueis new "unique"false "unsolvable"false)");
        CHECK_CONTAINS(compare(pushing, {"[ > player | a | | ] -> [ > player | | | a ]", "pa.e\n\nape", kWin}),
                       R"(1 "unique"truenow has a short cut: 1 move, where it took 2)");
        QCOMPARE(scratch.tileproof({"check", "now.txt", "--against", "gone.txt"}).status, 2);
    }

    void theRulesThatALevelNeedsAreListed() {
        const Json line = lineFor({std::string(kPush) + "[ b ] -> [ ]", "pae", kWin}, "check --rules");
        QCOMPARE(line["needs_rules"].dump() + line["unused_rules"].dump(), "[38][39]");
    }

    void theBundledGamesAreTight() {
        const Outcome outcome = Scratch().tileproof({"check", sourcePath("games"), "--require", "tight"});
        QCOMPARE(outcome.errors, "");
        CHECK_CONTAINS(outcome.out, "14 levels: 14 unique");
    }

    void oneLevelIsExportedAsAGame() {
        const Scratch scratch;
        scratch.write("game.txt", bytesOf(kCrates));
        QCOMPARE(scratch.tileproof({"export", "game.txt", "--level", "2", "-o", "one.txt"}).status, 0);
        QCOMPARE(scratch.read("one.txt"), bytesOf({kPush, "\nape", kWin}));
        QCOMPARE(scratch.tileproof({"export", "game.txt", "-o", "sheet.png"}).status, 0);
        QVERIFY(scratch.read("sheet.png").startsWith("\x89PNG"));
        const Outcome refused = scratch.tileproof({"export", "game.txt", "--level", "1", "-o", "one.level"});
        QCOMPARE(refused.status, 2);
        CHECK_CONTAINS(refused.errors, "needs its game's rules");
    }
};

QTEST_GUILESS_MAIN(OwnGameTest)
#include "own_game_test.moc"
