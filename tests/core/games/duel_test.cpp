#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "core/edit/edit.h"
#include "core/edit/patch.h"
#include "core/game/level_text.h"
#include "core/game/listing.h"
#include "core/game/replay.h"
#include "core/games/duel/rules.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_levels.h"

using namespace tileproof;
using namespace tileproof::duel;
using namespace tileproof::test;

namespace {

// The player's hand is row 7 and field row 4. The opponent's field is row 3 and shields row 2.
constexpr std::string_view kHead =
    "[cards]\nImp: faction fire, cost 1, power 1\nHound: faction fire, cost 2, power 3\n"
    "Drake: faction fire, cost 2, power 6, needs 2\nEel: faction water, cost 1, power 3\n"
    "[table]\n111\n222\n333\n44.\nFF.\nSS.\nRRR\nHHH\n";

/// Lines are parted by slashes.
std::string textOf(const std::string& player, const std::string& opponent, const std::string& keys = "") {
    std::string text = fmt::format("game: duel\n{}\n{}[player]\n{}\n[opponent]\n{}", keys, kHead, player, opponent);
    std::ranges::replace(text, '/', '\n');
    return text;
}

Level duelOf(const std::string& player, const std::string& opponent = "shields: Eel",
             const std::string& keys = "") {
    return levelFrom(textOf(player, opponent, keys));
}

/// The player's rows, a bar, and the opponent's.
std::string after(const Level& level, std::string_view moves) {
    std::map<std::string, std::string> sides;
    for (const WrittenSection& section : level.game().text().writeSections(played(level, moves)->position()))
        sides[section.name] = fmt::to_string(fmt::join(section.rows, "/"));
    return sides["player"] + " | " + sides["opponent"];
}

std::map<int, std::string> cardsIn(const Scene& scene) {
    std::map<int, std::string> cards;
    for (const Figure& figure : scene.figures) cards[figure.id] = need(figure.inscription).middle;
    return cards;
}

}  // namespace

class DuelTest : public QObject {
    Q_OBJECT

private slots:
    void aSummonUsesOneUnusedResourceOfItsFaction() {
        QCOMPARE(after(duelOf("hand: Hound/resources: Eel, Imp (used), Imp"), "summon@0,7"),
                 "resources: Eel, Imp (used), Imp (used)/field: Hound | shields: Eel");
    }
    void aSummonNeedsAsManyResourcesAsItsCostUsedOrNot() {
        CHECK_CONTAINS(refusalOf(duelOf("hand: Hound/resources: Imp"), "summon@0,7"),
                       "fewer resources than its cost");
        QCOMPARE(refusalOf(duelOf("hand: Hound/resources: Imp, Eel (used)"), "summon@0,7"), "");
    }
    void aSummonNeedsAnUnusedResourceOfItsFaction() {
        CHECK_CONTAINS(refusalOf(duelOf("hand: Imp/resources: Eel, Imp (used)"), "summon@0,7"), "of its faction");
    }
    void aCardMayAskForMoreThanOneResource() {
        CHECK_CONTAINS(refusalOf(duelOf("hand: Drake/resources: Imp, Eel"), "summon@0,7"), "of its faction");
        CHECK_CONTAINS(after(duelOf("hand: Drake/resources: Imp, Hound, Imp"), "summon@0,7"),
                       "Imp (used), Hound (used), Imp/");
    }
    void aSummonNeedsRoomOnTheField() {
        CHECK_CONTAINS(refusalOf(duelOf("hand: Imp/resources: Imp/field: Eel, Eel"), "summon@0,7"),
                       "the field is full");
    }
    void aCardIsAddedAsAShieldOrAResource() {
        QCOMPARE(after(duelOf("hand: Imp, Eel"), "shield@0,7 resource@1,7"),
                 "resources: Eel/shields: Imp | shields: Eel");
    }
    void additionsKeepWithinTheRowsCapacity() {
        const Level level = duelOf("hand: Imp/shields: Imp, Imp/resources: Imp, Imp, Imp");
        CHECK_CONTAINS(refusalOf(level, "shield@0,7"), "the shield row is full");
        CHECK_CONTAINS(refusalOf(level, "resource@0,7"), "the resource row is full");
    }
    void additionsKeepWithinTheAllowanceForATurn() {
        const Level level = duelOf("hand: Imp, Imp, Imp", "shields: Eel", "resources-per-turn: 2");
        CHECK_CONTAINS(refusalOf(level, "shield@0,7 shield@1,7"), "no more shields");
        CHECK_CONTAINS(refusalOf(level, "resource@0,7 resource@1,7 resource@2,7"),
                       "move 3 (resource@2,7) is refused: no more resources");
        QCOMPARE(refusalOf(level, "shield@0,7 end shield@1,7"), "");
        CHECK_CONTAINS(refusalOf(played(level, "shield@0,7")->position(), "shield@1,7"), "no more shields");
    }
    void onlyTheCardsInOnesOwnHandCanBePlayed() {
        const Level level = duelOf("field: Imp", "hand: Imp");
        for (const char* const move : {"summon@0,7", "shield@0,4", "resource@0,0"})
            CHECK_CONTAINS(refusalOf(level, move), "no card in your hand");
        CHECK_CONTAINS(refusalOf(level, "summon@2,4"), "no tile there");
    }

    void theWeakerUnitIsDestroyedAndASurvivingAttackerIsTapped() {
        const Level level = duelOf("field: Hound", "shields: Eel/field: Imp, Drake");
        QCOMPARE(after(level, "attack@0,4:0,3"), "field: Hound (tapped) | shields: Eel/field: -, Drake");
        QCOMPARE(after(level, "attack@0,4:1,3"), " | shields: Eel/field: Imp, Drake");
    }
    void unitsOfEqualPowerAreBothDestroyed() {
        QCOMPARE(after(duelOf("field: Hound", "shields: Eel/field: Eel"), "attack@0,4:0,3"), " | shields: Eel");
    }
    void anUntappedShieldBecomesTapped() {
        QCOMPARE(after(duelOf("field: Imp"), "attack@0,4:0,2"), "field: Imp (tapped) | shields: Eel (tapped)");
    }
    void aTappedShieldIsDestroyedAndItsCardGoesToItsOwnersHand() {
        QCOMPARE(after(duelOf("field: Imp", "shields: Eel (tapped), Imp"), "attack@0,4:0,2"),
                 "field: Imp (tapped) | hand: Eel/shields: -, Imp");
    }
    void aShieldThatFindsTheHandFullLeavesTheGame() {
        CHECK_CONTAINS(
            after(duelOf("field: Imp", "hand: Imp, Imp, Imp/shields: Eel (tapped), Imp"), "attack@0,4:0,2"),
            "| hand: Imp, Imp, Imp/shields: -, Imp");
    }
    void onlyAnUntappedUnitAttacksAndOnlyAnOpposingUnitOrShield() {
        const Level level = duelOf("field: Imp (tapped), Imp/shields: Imp", "shields: Eel/resources: Eel");
        CHECK_CONTAINS(refusalOf(level, "attack@0,4:0,2"), "that unit is tapped");
        CHECK_CONTAINS(refusalOf(level, "attack@0,5:0,2"), "only a unit on your field");
        for (const char* const move : {"attack@1,4:0,1", "attack@1,4:0,5", "attack@1,4:1,2"})
            CHECK_CONTAINS(refusalOf(level, move), "only an opposing unit or shield");
    }
    void aUnitMayAttackInTheTurnItIsSummoned() {
        QVERIFY(wins(duelOf("hand: Imp/resources: Imp", "shields: Eel (tapped)"), "summon@0,7 attack@0,4:0,2"));
    }
    void aSideWinsWhenAfterItsAttackTheOtherHasNoShield() {
        QVERIFY(wins(duelOf("field: Imp, Imp"), "attack@0,4:0,2 attack@1,4:0,2"));
        QVERIFY(wins(duelOf("field: Imp", "field: Drake"), "attack@0,4:0,3"));
        QCOMPARE(played(duelOf("field: Imp", "field: Drake"), "")->status(), Status::Playing);
        QCOMPARE(played(duelOf("shields: Imp", "field: Imp, Imp"), "end")->status(), Status::Lost);
    }
    void nothingCanBeDoneOnceTheGameIsWon() {
        CHECK_CONTAINS(refusalOf(duelOf("field: Imp", "shields: Eel (tapped)"), "attack@0,4:0,2 end"),
                       "already won");
    }

    void afterTheOpponentsTurnUnitsAndResourcesRefreshButShieldsDoNot() {
        QCOMPARE(
            after(duelOf("resources: Imp (used)/shields: Imp (tapped)/field: Imp (tapped)",
                         "resources: Eel (used)/shields: Eel (tapped)/field: Eel (tapped)"),
                  "end"),
            "resources: Imp/shields: Imp (tapped)/field: Imp | resources: Eel/shields: Eel (tapped)/field: Eel");
    }
    void endingTheLastTurnLoses() {
        const Level level = duelOf("field: Imp", "shields: Eel", "turn-limit: 2");
        QVERIFY(wins(level, "attack@0,4:0,2 end attack@0,4:0,2"));
        QCOMPARE(played(level, "end end")->status(), Status::Lost);
    }
    void theOpponentLaysItsWeakestCardAsAResourceWhileItCannotAffordAnother() {
        CHECK_CONTAINS(after(duelOf("shields: Imp", "hand: Drake, Imp/shields: Eel"), "end"),
                       "| hand: Drake/resources: Imp/shields: Eel");
        CHECK_CONTAINS(after(duelOf("shields: Imp", "hand: Drake/shields: Eel"), "end"),
                       "| hand: Drake/shields: Eel");
    }
    void theOpponentSummonsTheStrongestCardThatItCan() {
        CHECK_CONTAINS(after(duelOf("shields: Imp", "hand: Imp, Hound/resources: Imp, Eel/shields: Eel"), "end"),
                       "| hand: Imp/resources: Imp, Eel/shields: Eel/field: Hound");
    }
    void theOpponentAddsAShieldWhenThePlayersUnitsCouldWin() {
        CHECK_CONTAINS(after(duelOf("field: Imp, Imp", "hand: Drake/shields: Eel"), "end"),
                       "| shields: Eel, Drake");
        CHECK_CONTAINS(after(duelOf("field: Imp", "hand: Drake/shields: Eel"), "end"),
                       "| hand: Drake/shields: Eel");
    }
    void theOpponentDestroysTheStrongestUnitThatItBeatsUnlessItCanWin() {
        CHECK_CONTAINS(after(duelOf("shields: Imp/field: Imp, Eel", "field: Drake"), "end"),
                       "shields: Imp/field: Imp |");
        QCOMPARE(played(duelOf("shields: Imp (tapped)/field: Imp", "field: Drake"), "end")->status(), Status::Lost);
    }
    void theOpponentBreaksATappedShieldBeforeItTapsAnother() {
        CHECK_CONTAINS(after(duelOf("shields: Imp, Drake (tapped)", "field: Imp"), "end"),
                       "hand: Drake/shields: Imp |");
    }

    void deedsAreKnownByTheCardsNames() {
        const Level level = duelOf("hand: Imp, Imp/resources: Imp/field: Eel", "shields: Eel/field: Eel");
        const auto deedOfMove = [&](std::string_view move) {
            const std::vector<Deed> deeds =
                need(playMoves(level.game(), *level.game().play().session(level), move)).deeds;
            return deeds.empty() ? "" : level.game().text().describeDeed(level, deeds.at(0));
        };
        QVERIFY(deedOfMove("summon@0,7") == "summon Imp" && deedOfMove("summon@1,7") == "summon Imp");
        QVERIFY(deedOfMove("shield@0,7") == "add Imp as a shield" &&
                deedOfMove("resource@0,7") == "add Imp as a resource");
        QVERIFY(deedOfMove("attack@0,4:0,2") == "attack the shield Eel with Eel" &&
                deedOfMove("attack@0,4:0,3") == "attack Eel with Eel");
        QCOMPARE(deedOfMove("end"), "");
    }
    void aHiddenMatchShowsNeitherTheOpponentsHandNorItsShields() {
        const Level level = duelOf("hand: Imp", "hand: Drake/shields: Drake/field: Eel", "hidden: yes");
        for (const Figure& figure : played(level, "")->scene().figures) {
            QCOMPARE(figure.inscription.has_value(), figure.place.cell.y >= 3);
            QVERIFY(level.game().controls().facts(level, figure.place.cell).front() != "Drake");
        }
    }

    void noCardAppearsOrVanishesButByARule() {
        Dice dice(1);
        int destroyed = 0;
        for (int round = 0; round < 1500; ++round) {
            const Level level = randomLevel(gameCalled("duel"), dice);
            const DuelRules rules(level);
            SilentSink silence;
            State state = rules.start(silence);
            std::map<int, std::string> expected = cardsIn(rules.scene(state));
            for (int turn = 0; turn < 20 && state.status == Status::Playing; ++turn) {
                std::vector<Move> moves;
                rules.listMoves(state, moves);
                RecordingSink<State> sink;
                QVERIFY(rules.apply(state, moves[dice.below(moves.size())], sink));
                for (const auto& [events, shown] : sink.frames) {
                    for (const Event& event : events) {
                        if (event.type != Event::Type::Slain) continue;
                        // Only an attack destroys: a unit in it, or a shield whose owner's hand is full.
                        const Row row = need(rowAt(level, event.from.cell));
                        const Row hand = rowOf(sideOf(row), kHand);
                        QVERIFY(events.front().type == Event::Type::Struck);
                        QVERIFY(zoneOf(row) == kField ||
                                (zoneOf(row) == kShields && shown.countIn(hand) == rules.table().capacityOf(hand)));
                        destroyed += static_cast<int>(expected.erase(event.figure));
                    }
                }
                QVERIFY(cardsIn(rules.scene(state)) == expected &&
                        rules.scene(state).figures.size() == expected.size());
            }
        }
        QVERIFY(destroyed > 200);
    }

    void aLooselyTypedFileReadsTheSame() {
        QVERIFY(levelFrom("GAME: Duel\r\n[Cards]\r\n  Imp :POWER 2 ,Faction "
                          "Water,\r\n[table]\r\nhr\r\n[PLAYER]\r\nResources : imp(Tapped)\r\nhand:\r\n") ==
                levelFrom("game: duel\n[cards]\nImp: faction water, cost 1, power 2, needs "
                          "1\n[table]\nHR\n[player]\nresources: Imp (used)"));
    }
    void anUnknownCardOrAnOverfullRowGetsAMessageWithItsLine() {
        CHECK_CONTAINS(faultOf(textOf("hand: Imp, Inp", "")), "18:12: unknown card 'Inp'");
        CHECK_CONTAINS(faultOf(textOf("hand: Imp/field: Imp, Imp, Eel", "")),
                       "19:18: the player's field is overfull: it lists 3 cards, and [table] gives it 2 tiles");
        CHECK_CONTAINS(faultOf(textOf("hand: Imp (tapped)", "")),
                       "18:11: only a unit, a shield or a resource can be tapped");
        CHECK_CONTAINS(faultOf(textOf("field: Imp (tired)", "")), "18:12: expected (tapped) or (used)");
        CHECK_CONTAINS(faultOf(textOf("deck: Imp", "")), "18:1: expected hand, resources, shields or field");
        CHECK_CONTAINS(faultOf(textOf("hand: Imp/hand: Eel", "")), "19:1: expected hand once");
    }
    void aFaultyCardGetsAMessageWithItsLine() {
        const auto faultIn = [](const std::string& cards) {
            return faultOf("game: duel\n[table]\nH\n[cards]\n" + cards);
        };
        CHECK_CONTAINS(faultIn("Imp"),
                       "5:1: expected a card such as 'Name: faction fire, cost 1, power 1, needs 1'");
        CHECK_CONTAINS(faultIn("Imp: faction mud"), "5:14: expected faction to be fire,");
        CHECK_CONTAINS(faultIn("Imp: cost 1 power 2"), "5:6: expected faction, cost, power or needs");
        CHECK_CONTAINS(faultIn("Imp: cost\u00a01"), "not 'cost<no-break space>1'");
        CHECK_CONTAINS(faultIn("Imp: cost 1, cost 2"), "5:14: expected the cost once");
        CHECK_CONTAINS(faultIn("Imp:\nIMP:"), "6:1: there is already a card called 'IMP'");
        CHECK_CONTAINS(faultIn("Imp, the elder:"), "5:4: a card's name cannot have ','");
    }

    void removingACardTakesItsCopiesAndLeavesTheOthersAsTheyWere() {
        Level level = duelOf("hand: Imp, Hound, Eel");
        removeRecord(level, 1);
        QCOMPARE(after(level, ""), "hand: Imp, -, Eel | shields: Eel");
    }
    void pastedCardsGoByNameAndBringTheirDefinitions() {
        const Level patch = levelFrom(
            writeLevelText(turned(patchOf(duelOf("hand: Drake, Eel"), {{0, 7}, {2, 1}}), Turning::LeftToRight)));
        Level level = levelFrom("game: duel\n[cards]\neel: power 9\n[table]\nHH");
        QVERIFY(!paste(level, patch, {}));
        QCOMPARE(after(level, ""), "hand: eel, Drake | ");
        QVERIFY(recordsOf(level).at(0).values[kPower] == 9 && recordsOf(level).at(1).values[kPower] == 6);
    }
};

QTEST_GUILESS_MAIN(DuelTest)
#include "duel_test.moc"
