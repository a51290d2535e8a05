#include "core/game/level_text.h"
#include "core/game/replay.h"
#include "core/text/sections.h"
#include "tests/support/fixtures.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

/// A level from rows parted by slashes.
std::string textOf(const std::string& keys, const std::string& units, const std::string& rest = "") {
    std::string text = "game: skirmish\n" + keys + "\n[units]\n" + units + "\n" + rest;
    std::ranges::replace(text, '/', '\n');
    return text;
}

Level battle(const std::string& keys, const std::string& units, const std::string& rest = "") {
    return levelFrom(textOf(keys, units, rest));
}

/// The sections of the position after some moves, on one line.
std::string after(const Level& level, std::string_view moves) {
    std::string text;
    for (const WrittenSection& section : level.game().text().writeSections(played(level, moves)->position())) {
        for (const std::string& row : section.rows) text += row + "/";
        text.back() = ' ';
    }
    return std::string(trim(text));
}

}  // namespace

class SkirmishTest : public QObject {
    Q_OBJECT

private slots:
    void playsEachCase_data() { addCaseRows({"skirmish-play.jsonl"}); }
    void playsEachCase() {
        const Json expected = currentCase();
        const Level level = levelFrom(expected["level"].get<std::string>());
        const auto session = level.game().play().session(level);
        const auto last = playMoves(level.game(), *session, expected["moves"].get<std::string>());
        const char* const status = std::array{"playing", "won", "lost"}[static_cast<int>(session->status())];
        QCOMPARE(expected["status"].get<std::string>(), last ? status : "refused");
        if (expected.contains("position"))
            QCOMPARE(writeLevelText(session->position()),
                     writeLevelText(levelFrom(expected["position"].get<std::string>())));
    }

    void eachOptionIsOffUnlessAskedFor() {
        const Level level = battle("", "PP./..E");
        CHECK_CONTAINS(refusalOf(level, "attack@1,0:2,1"), "no enemy there within");
        CHECK_CONTAINS(refusalOf(level, "defend@0,0"), "does not allow");
        CHECK_CONTAINS(refusalOf(level, "heal@0,0:1,0"), "no heal left");
        CHECK_CONTAINS(refusalOf(level, "move@0,0:99,0"), "off the board");
    }

    void diagonalsCountAsOneStepForBothSides() {
        QCOMPARE(after(battle("diagonal: yes", "P#.../#..../...../...../....E"), "move@0,0:2,2"),
                 ".#.../#..../..P../...E./.....");
        QCOMPARE(after(battle("diagonal: yes", "P./.E"), "attack@0,0:1,1"), "P./.E 2./.2");
        // The unit at the corner is nearer than the one two cells away in a line.
        QCOMPARE(after(battle("diagonal: yes", "E.P/.P."), "wait"), "E.P/.P. 3.3/.2.");
    }

    void defendingStopsTheFirstBlowOfOnePhase() {
        const Level level = battle("defend: yes", "EPE", "[hp]/.9.");
        QCOMPARE(after(level, "defend@1,0"), "EPE 383");
        QCOMPARE(after(level, "defend@1,0 wait"), "EPE 363");
    }

    void aHealGivesTwoUpToNineAndIsUsedUp() {
        const Level level = battle("heals: 2", "PP#E", "[hp]/18..");
        QCOMPARE(after(level, "heal@0,0:1,0 heal@1,0:0,0"), "PP#E 39.3");
        QCOMPARE(played(level, "heal@0,0:1,0")->position().property("heals"), "1");
        CHECK_CONTAINS(refusalOf(level, "heal@0,0:1,0 heal@0,0:1,0"), "under 9");
        CHECK_CONTAINS(refusalOf(level, "heal@1,0:0,0 heal@1,0:0,0 heal@1,0:0,0"), "no heal left");
    }

    void aBowReachesThreeCellsOverUnitsButNotWalls() {
        QCOMPARE(after(battle("", "AP.E"), "attack@0,0:3,0"), "APE. 332.");
        CHECK_CONTAINS(refusalOf(battle("", "A...E"), "attack@0,0:4,0"), "reach");
        CHECK_CONTAINS(refusalOf(battle("", "A#E"), "attack@0,0:2,0"), "reach");
        QCOMPARE(after(battle("", "P...X"), "wait wait"), "P..X. 2..3.");
        QCOMPARE(after(battle("", "P#X"), "wait"), "P#X");
    }

    void aWaveEntersAtTheNextFreeCellsAndDoesNotActAtOnce() {
        const Level level = battle("", "..#/.EP", "[hp]/.../.1./[wave-2]/E../..X/[wave-4]/.E./...");
        QCOMPARE(after(level, "attack@2,1:1,1"), "EX#/..P .E./...");
        QVERIFY(wins(battle("", "PE", "[hp]/.1/[wave-2]/.E/[hp-2]/.1"), "attack@0,0:1,0 attack@0,0:1,0"));
    }

    void aHardEnemyWalksRoundWallsAndPicksTheWeakest() {
        QCOMPARE(after(battle("", "P#E/..."), "wait wait"), "P#E/...");
        QCOMPARE(after(battle("difficulty: hard", "P#E/..."), "wait wait wait wait"), "P#./E.. 2../3..");
        QCOMPARE(after(battle("", "PEP", "[hp]/5.4"), "wait"), "PEP 434");
        QCOMPARE(after(battle("difficulty: hard", "PEP", "[hp]/5.4"), "wait"), "PEP 533");
    }

    void enemiesActInAFrameEach() {
        const Level level = battle("", "E.P.E/..E..");
        const Turn turn =
            level.game().play().session(level)->play(level.game().text().readMoves({"wait"}).front().move);
        QCOMPARE(turn.frames.size(), 3U);
        QCOMPARE(turn.frames.back().events.back().type, Event::Type::Hurt);
    }

    void anyLetterCaseReadsTheSame() {
        QVERIFY(battle("Diagonal: YES/Turn-Limit: 07", "pa#/.ex", "[WAVE-2]/x../...") ==
                battle("diagonal: yes/turn-limit: 7", "PA#/.EX", "[wave-2]/X../..."));
        QCOMPARE(after(battle("", "P..E"), "MOVE@0,0:1,0 Wait"), after(battle("", "P..E"), "move@0,0:1,0 wait"));
    }

    void aFaultNamesItsPlaceAndCause() {
        CHECK_CONTAINS(faultOf(textOf("turn-limit: 0", "PE")),
                       "2:13: expected turn-limit to be a number from 1 to 9999");
        CHECK_CONTAINS(faultOf(textOf("diagonal: maybe", "PE")), "2:11: expected diagonal to be no or yes");
        CHECK_CONTAINS(faultOf(textOf("unique-by: pieces", "PE")), "2:12: Skirmish has no pieces");
        CHECK_CONTAINS(faultOf(textOf("solution: move@0,0", "PE")),
                       "2:11: expected 'move@0,0' to be like move@0,3:2,3");
        CHECK_CONTAINS(faultOf(textOf("", "P.E", "[hp]/.4.")), "6:2: [units] has no unit at 1,0");
        CHECK_CONTAINS(faultOf(textOf("", "P#E", "[wave-2]/.E.")), "6:2: 1,0 is a wall");
        CHECK_CONTAINS(faultOf(textOf("", "P.......E")), "from 1x1 to 8x8");
    }

    void aLevelSaysWhatKeepsItFromPlay() {
        CHECK_CONTAINS(need(objectToPlaying(battle("", "..."))), "no player unit; it has no enemy");
        CHECK_CONTAINS(need(objectToPlaying(battle("", "PPPPPE"))), "the player has 5 units");
        CHECK_CONTAINS(need(objectToPlaying(battle("", "PE", "[wave-3]/EE"))), "no room for wave 3");
    }
};

QTEST_GUILESS_MAIN(SkirmishTest)
#include "skirmish_test.moc"
