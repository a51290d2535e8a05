#include <fmt/format.h>

#include <QDir>

#include "core/game/level_text.h"
#include "core/game/listing.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/game/settings.h"
#include "tests/support/colony_players.h"
#include "tests/support/fixtures.h"

using namespace tileproof;
using namespace tileproof::colony;
using namespace tileproof::test;

namespace {

// A map is rows parted by slashes, and cells by spaces: '.', '#', a food tile (F), a hive (P, E), or ground of the
// player (p), the enemy (e) or wild insects (w, v), with its ants. Food follows a '+', and flags a '!'.
constexpr std::string_view kLetters = ".#FPEpewv";

Level mapOf(std::string_view text, const std::string& keys = "", std::string_view script = "") {
    const std::vector<Snippet> rows = Snippet{text}.split("/");
    Level level = levelFrom("game: colony\n" + keys + "\n[tiles]\n.")
                      .resized({static_cast<int>(rows[0].words().size()), static_cast<int>(rows.size())});
    for (const Point cell : level.size().cells()) {
        const std::string word(rows[cell.y].words()[cell.x].text);
        const std::size_t letter = kLetters.find(word[0]);
        const auto numberAt = [&](std::size_t place) {
            return parseNumber(word.substr(place, word.find_first_of("+!", place) - place)).value_or(0);
        };
        level.setMark(kTiles, cell, ".#FHH...."[letter]);
        level.setAmount(kOwners, cell, std::array{0, 0, 0, 1, 2, 1, 2, 3, 200}[letter]);
        level.setAmount(kAnts, cell, numberAt(1));
        if (word.contains('+')) level.setAmount(kFood, cell, numberAt(word.find('+') + 1));
        if (word.contains('!')) level.setMark(kFlags, cell, word.back());
    }
    readListing(splitLines(script), level);
    return level;
}

std::string after(const Level& level, std::string_view moves) {
    const Tiles tiles = tilesOf(played(level, moves)->position());
    std::string text;
    for (const Point cell : level.size().cells()) {
        const Tile& tile = tiles[cellOf(cell)];
        text += cell.x > 0 ? " " : (cell.y > 0 ? "/" : "");
        if (tile.owner == kNobody) {
            text += tile.type;
        } else {
            text += kLetters[(tile.type == kHive ? 2 : 4) + std::min<int>(tile.owner, 4)];
            text += std::to_string(tile.ants);
        }
        if (tile.food > 0) text += fmt::format("+{}", tile.food);
    }
    return text;
}

/// With no growth and no hunger, so that actions show alone.
Level stillMap(std::string_view text, std::string_view script = "") {
    return mapOf(text, "starvation: 0\nbrood: 1\nregrowth: 0", script);
}

std::string faultInScript(std::string_view script) {
    const Level level = stillMap("P9 . E9", script);
    const std::vector<Problem> problems = level.game().play().problems(level);
    return problems.empty() ? ""
                            : fmt::format("{}:{} {}", problems[0].inListing.line, problems[0].inListing.column,
                                          problems[0].text);
}

Level fullMap(int number) {
    return levelAt(QDir(sourcePath("levels/colony")).entryInfoList({"map-*.level"}).at(number).filePath());
}

Move anyMove(const ColonyRules& rules, const State& state, Dice& dice) {
    std::vector<Move> moves;
    rules.listMoves(state, moves);
    return moves[dice.below(moves.size())];
}

}  // namespace

class ColonyTest : public QObject {
    Q_OBJECT

private slots:
    void foodRegrowsUpTo255() { QCOMPARE(after(mapOf("P40 . F F+254 . E40"), "wait"), "P40 . F+3 F+255 . E40"); }
    void foodDoesNotRegrowWhileAntsOfASideAreBesideIt() {
        QCOMPARE(after(mapOf("P40 F . F w9 E40"), "wait"), "P40 F . F+3 w9 E40");
    }
    void barrenFoodNeverRegrows() { QCOMPARE(after(mapOf("P40 . F+5!B . E40"), "wait"), "P40 . F+5 . E40"); }
    void foodOnTheGroundIsCollectedAndNeverRegrows() {
        QCOMPARE(after(mapOf("P40 . p5+2 . .+9 . E40"), "wait"), "P40+1 . p6+1 . .+9 . E40");
    }
    void aFoodTileCannotBeOccupied() {
        CHECK_CONTAINS(refusalOf(mapOf("P40 F E40"), "spread@1,0"), "cannot be occupied");
    }
    void rockCannotBeOccupied() { CHECK_CONTAINS(refusalOf(mapOf("P40 # E40"), "spread@1,0"), "rock"); }

    void antsBesideFoodCarryItToTheirHiveAndMultiply() {
        QCOMPARE(after(mapOf("P40 . p5 F+9 e7 . E40", "harvest: 2"), "wait"), "P40+2 . p6 F+5 e8 . E40+2");
    }
    void antsCollectFromTheRichestTileBesideThem() {
        QCOMPARE(after(mapOf("P40 F+5 p5 F+9 . E40"), "wait"), "P41+2 F+4 p6 F+8 . E40");
    }
    void theBirthRateFollowsTheFoodInTheHiveOfWhichAQuarterIsEaten() {
        QCOMPARE(after(mapOf("P40+20 . p5 F+9 . E40"), "wait"), "P40+16 . p10 F+8 . E40");
    }
    void antsOnBarrenGroundCollectButDoNotMultiply() {
        QCOMPARE(after(mapOf("P40 . p5!B F+9 . E40"), "wait"), "P40+1 . p5 F+8 . E40");
    }
    void antsWithFoodAtACornerNeitherMultiplyNorStarve() {
        QCOMPARE(after(mapOf("P40 . p50 ./E40 . . F+255"), "wait"), "P40 . p50 ./E40 . . F+255");
    }
    void antsWithNoFoodNearDieOffAndLeaveTheTileEmpty() {
        QCOMPARE(after(mapOf("P40 p100 p1 e17 E40"), "wait"), "P40 p94 . e15 E40");
    }
    void aStarvingHiveKeepsItsBroodAndRegainsIt() { QCOMPARE(after(mapOf("P41 . E5"), "wait wait"), "P40 . E7"); }
    void wildInsectsHoldTheirGround() {
        QCOMPARE(after(mapOf("P40 . v9 F+255 . w9 . E40"), "wait wait"), "P40 . v9 F+255 . w9 . E40");
    }
    void theSweepGoesInReadingOrderSoTheFirstTileGetsTheLastFood() {
        QCOMPARE(after(mapOf("P40 . p50 ./E40 . F+1 e50"), "wait"), "P40+1 . p51 ./E40 . F e47");
    }

    void anActionNeedsAnOwnTileBesideItsTarget() {
        const Level level = mapOf("P40 . . E40/. F . .");
        CHECK_CONTAINS(refusalOf(level, "spread@2,0"), "none of your tiles is beside it");
        CHECK_CONTAINS(refusalOf(level, "gather@1,1"), "none of your tiles is beside it");
        CHECK_CONTAINS(refusalOf(level, "gather@1,0"), "only a food tile");
        CHECK_CONTAINS(refusalOf(level, "spread@0,0"), "already yours");
        CHECK_CONTAINS(refusalOf(level, "spread@99,99"), "off the map");
    }
    void gatherTakesAllTheFoodAndClearsTheTile() {
        QCOMPARE(after(mapOf("P40 F+100 . E40"), "gather@1,0"), "P40+75 . . E40");
    }
    void spreadMovesAShareOfAllOwnTilesNearTheTarget() {
        QCOMPARE(after(stillMap("P40 . p1 p80/p10 # . E9"), "spread@1,0"), "P10 p39 . p80/p2 # . E9");
    }
    void aHiveKeepsItsLastAnt() {
        QCOMPARE(after(stillMap("P2 . E9"), "spread@1,0"), "P1 p1 E9");
        CHECK_CONTAINS(refusalOf(stillMap("P1 . E9"), "spread@1,0"), "no ants to spare");
    }
    void theSideWithMoreAntsNearWinsAFightAndEachDefenderKillsOne() {
        QCOMPARE(after(stillMap("P40 e9 e30 E200"), "spread@1,0"), "P10 p21 e30 E200");
    }
    void aTieGoesToTheDefenderWhoLosesHalfAsManyAsCame() {
        QCOMPARE(after(stillMap("P40 e20 e20 E9"), "spread@1,0"), "P10 e5 e20 E9");
    }
    void aDefenderThatWinsKeepsOneAnt() {
        QCOMPARE(after(stillMap("P40 e2 e90 E9"), "spread@1,0"), "P10 e1 e90 E9");
    }
    void aTileLeftWithoutAntsBecomesEmpty() {
        QCOMPARE(after(stillMap("P40 e35 . E9"), "spread@1,0"), "P10 . . E9");
    }
    void aFortifiedTileDoublesItsDefenders() {
        QCOMPARE(after(stillMap("P40 e20!W . E9"), "spread@1,0"), "P10 e5 . E9");
    }
    void wildInsectsAreHelpedOnlyByTheirOwnKind() {
        QCOMPARE(after(stillMap("P40 w9 v90 E9"), "spread@1,0"), "P10 p21 v90 E9");
        QCOMPARE(after(stillMap("P40 w9 w90 E9"), "spread@1,0"), "P10 w1 w90 E9");
    }
    void aFightIsShownAsOne() {
        const auto typeOf = [](std::string_view map) {
            const Level level = stillMap(map);
            return need(playMoves(level.game(), *level.game().play().session(level), "spread@1,0"))
                .frames.at(0)
                .events.at(0)
                .type;
        };
        QVERIFY(typeOf("P40 w9 E9") == Event::Type::Fought && typeOf("P40 . E9") == Event::Type::Claimed);
    }

    void aSideThatLosesItsHiveLoses() {
        QVERIFY(wins(stillMap("P40 E39"), "spread@1,0"));
        QCOMPARE(played(stillMap("P39 E40", "attack"), "wait")->status(), Status::Lost);
    }
    void theTurnLimitLosesAndItsLastTurnMayWin() {
        const Level level = mapOf("P200 . E9", "turn-limit: 2");
        QVERIFY(wins(level, "spread@1,0 spread@2,0"));
        QCOMPARE(played(level, "wait spread@1,0")->status(), Status::Lost);
    }
    void everyActionButWaitingIsADeed() {
        const auto deedsOf = [](const Level& level, std::string_view move) {
            return need(playMoves(level.game(), *level.game().play().session(level), move)).deeds.size();
        };
        const Level level = mapOf("F P40 . E9");
        QVERIFY(deedsOf(level, "gather@0,0") == 1 && deedsOf(level, "spread@2,0") == 1 &&
                deedsOf(level, "wait") == 0);
        QCOMPARE(deedsOf(mapOf("P40 . E9", "unique-by: steps"), "wait"), 1U);
    }

    void theEnemyObeysTheFirstLineThatAppliesAndCanBeDone() {
        QCOMPARE(after(stillMap("P9 . . E40 .", "turn 2: spread 2,0\nspread 1,0\nspread 4,0\nspread 2,0"), "wait"),
                 "P9 . . E10 e30");
        QCOMPARE(after(stillMap("P9 . . E40", "wait\nadvance"), "wait"), "P9 . . E40");
    }
    void conditionsPickTurnsAndPopulations() {
        const auto turnOfSpread = [](const std::string& conditions) {
            const auto session = played(stillMap("P9 . E40", conditions + ": spread 1,0"), "");
            int turn = 0;
            for (; turn < 20 && session->position().amount(kOwners, {1, 0}) == kNobody; ++turn)
                session->play(moveOf({}));
            return turn;
        };
        QCOMPARE(turnOfSpread("turn 4"), 4);
        QCOMPARE(turnOfSpread("from 7 and every 3"), 9);
        QCOMPARE(turnOfSpread("EVERY 2 and every 5"), 10);
        QCOMPARE(turnOfSpread("until 5 and every 6"), 20);
        QCOMPARE(turnOfSpread("ants>39 and ants < 41"), 1);
        QCOMPARE(turnOfSpread("ants > 40"), 20);
        QCOMPARE(turnOfSpread("ants < 40"), 20);
    }
    void advanceGoesRoundRockAndOnlyInTheStrengthAskedFor() {
        QCOMPARE(after(stillMap("P9 # E40/. . .", "advance with 25"), "wait wait"), "P9 # E2/. e31 e7");
        QCOMPARE(after(stillMap("P9 . E40 .", "advance with 31"), "wait"), "P9 . E40 .");
        QCOMPARE(after(stillMap("P9 . E40 . .", "advance 3,0"), "wait wait"), "P9 . E10 e30 .");
    }
    void attackPicksOnlyAFightWithThePlayerThatItWins() {
        QCOMPARE(after(stillMap("P9 . p90 E40 p5", "attack"), "wait"), "P9 . p90 E10 e25");
        QCOMPARE(after(stillMap("P9 w1 E40", "attack"), "wait"), "P9 w1 E40");
    }
    void forageAndGatherGoForTheMostFood() {
        QCOMPARE(after(stillMap("P9 . F+9 . E40 . F+20", "forage"), "wait"), "P9 . F+9 . E10+1 e31 F+19");
        QCOMPARE(after(stillMap("P9 . F+9 E40 F+20", "gather"), "wait"), "P9 . F+8 E45+16 .");
    }

    void aBadScriptGetsItsLineAndIsKept() {
        QCOMPARE(faultInScript("# fine\nevery 2 : Advance 1 , 0 with 5 # too"), "");
        for (const auto& [line, fault] :
             {std::pair{"atack", "2:1 line 2 of the script: expected an order"},
              {"every 13: wait", "2:7 line 2 of the script: expected a number from 1 to 12, not '13'"},
              {"every 2 attack", "or conditions and a colon"},
              {"often: wait", "expected a condition"},
              {"ants = 3: wait", "expected '<' or '>'"},
              {"turn 1 turn 2: wait", "expected 'and' or ':'"},
              {"turn 1:", "2:8 line 2 of the script: expected an order"},
              {"spread 3,0", "a column from 0 to 2"},
              {"spread 1 0", "a comma"},
              {"wait with 3", "the line to end"}}) {
            const std::string script = std::string("wait\n") + line;
            CHECK_CONTAINS(faultInScript(script), fault);
            QVERIFY(
                writeLevelText(levelFrom(writeLevelText(stillMap("P9 . E9", script)))).ends_with(script + "\n"));
        }
    }
    void faultsInAFileAreReportedWhereTheyAre() {
        const std::string head = "game: colony\n[tiles]\nH#F\n";
        CHECK_CONTAINS(faultOf(head + "[owners]\n1 . 256"), "5:5: expected '.' or a number from 0 to 255");
        CHECK_CONTAINS(faultOf(head + "[owners]\n1.."), "5:1: expected '.' or a number");
        CHECK_CONTAINS(faultOf(head + "[owners]\n1 ."), "5:4: this row of [owners] has 2 cells; expected 3");
        CHECK_CONTAINS(faultOf(head + "[owners]\n1 . .\n. . ."), "6:1: [owners] has too many rows");
        CHECK_CONTAINS(faultOf(head + "[owners]\n1 0  2"), "5:6: 2,0 is a food tile");
        CHECK_CONTAINS(faultOf(head + "[ants]\n5 . ."), "5:1: 0,0 has no owner");
        CHECK_CONTAINS(faultOf(head + "[food]\n. 5 ."), "5:3: 1,0 is rock");
    }
    void eachSideNeedsOneHiveWithAnts() {
        CHECK_CONTAINS(need(objectToPlaying(mapOf("P9 P9 p0"))),
                       "more than one hive; 2,0 has an owner but no ants; the enemy has no hive");
    }

    void antsAndFoodStopAt255() {
        QCOMPARE(after(stillMap("P200 . p200/p200 p200 p200/E9 . ."), "spread@1,0"),
                 "P50 p255 p50/p50 p50 p50/E9 . .");
        QCOMPARE(after(mapOf("F+255 P250+250 F+255 . E40", "harvest: 200"), "gather@0,0"), ". P255+255 F+55 . E40");
    }
    // A byte cannot leave its range, so a fault would show as a jump from one end to the other.
    void antsAndFoodNeverWrapRoundInRandomPlay() {
        Dice dice(1);
        for (int round = 0; round < 300; ++round) {
            Level level = crowded(randomLevel(gameCalled("colony"), dice), {8, 8}, dice);
            setSetting(level, kTurnLimit, 0);
            const ColonyRules rules(level);
            const Land land(level);
            SilentSink sink;
            State state = rules.start(sink);
            for (int turn = 0; turn < 40 && state.status == Status::Playing; ++turn) {
                Tiles swept = state.tiles;
                Land::Sweep(land, swept).advanceTo(kCells);
                for (const Cell cell : land.cells()) {
                    const Tile& before = state.tiles[cell];
                    const int births = isSide(before.owner) ? land.birthRate(state.tiles, before.owner) : 0;
                    const int deaths = 1 + (before.ants * settingOf(level, kStarvation) / 100);
                    QVERIFY(swept[cell].ants <= before.ants + births && swept[cell].ants >= before.ants - deaths);
                    QVERIFY((before.ants == 0) == (before.owner == kNobody));
                    if (before.type == kHive) continue;
                    QVERIFY(swept[cell].food <= before.food + settingOf(level, kRegrowth));
                    QVERIFY(swept[cell].food >= before.food - (5 * settingOf(level, kHarvest)));
                }
                QVERIFY(rules.apply(state, anyMove(rules, state, dice), sink));
            }
        }
    }
    void theSweepGivesTheSameResultAtAnyNumberOfTilesAFrame() {
        Dice dice(2);
        for (const int tiles : {1, 2, 7, 19, 20, 21, 133, 399, 400}) {
            Level level = fullMap(tiles % 3);
            const ColonyRules whole(level);
            setSetting(level, kTilesPerFrame, tiles);
            const ColonyRules framed(level);
            SilentSink silence;
            State state = whole.start(silence);
            for (int turn = 0; turn < 40 && state.status == Status::Playing; ++turn) {
                const Move move = anyMove(whole, state, dice);
                State shown = state;
                RecordingSink<State> sink;
                QVERIFY(framed.apply(shown, move, sink) && whole.apply(state, move, silence));
                QVERIFY(shown.tiles == state.tiles && std::ssize(sink.frames) >= 400 / tiles);
            }
        }
    }
    void aPositionPlaysOnFromItsFileAsItWouldHave() {
        const Level level = fullMap(1);
        std::string waits;
        for (int turn = 0; turn < 25; ++turn) waits += "wait ";
        const Level halfway = levelFrom(writeLevelText(played(level, waits)->position()));
        QVERIFY(played(halfway, waits)->position().layer(kAnts) ==
                played(level, waits + waits)->position().layer(kAnts));
    }

    void onTheFullMapsWaitingLosesAndSteadyPlayWins() {
        for (int map = 0; map < 3; ++map) {
            QCOMPARE(playByWaiting(fullMap(map)).status, Status::Lost);
            const Ending steady = playByScript(fullMap(map), steadyPlay(40));
            QVERIFY(steady.status == Status::Won && steady.turns < 120);
        }
    }
    void onTheHarderMapsMindlessSpreadingLoses() {
        Dice dice(3);
        for (const int map : {1, 2}) {
            const Level level = fullMap(map);
            QCOMPARE(playByScript(level, kCharge).status, Status::Lost);
            int losses = 0;
            for (int game = 0; game < 40; ++game)
                losses += playMindlessly(level, dice).status == Status::Lost ? 1 : 0;
            QVERIFY(losses >= 34);
        }
    }
};

QTEST_GUILESS_MAIN(ColonyTest)
#include "colony_test.moc"
