#include "core/game/level_text.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "tests/support/fixtures.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

Level slinkers(const std::string& body) {
    return levelFrom("game: slinkers\n" + body);
}

/// A belt that winds along `rows` rows of 64 tiles, ending at the flag.
Level longRide(int rows) {
    Level level = slinkers("[heights]\n1").resized({64, rows});
    level.game().editing().layGround(level);
    for (const Point cell : level.size().cells()) {
        const bool eastward = cell.y % 2 == 0;
        const char along = eastward ? '>' : '<';
        if (cell != Point{}) level.setMark(2, cell, cell.x == (eastward ? 63 : 0) ? 'v' : along);
    }
    level.putOnTop({0, {}});
    return level;
}

std::vector<Event::Type> eventsOf(const Turn& turn) {
    std::vector<Event::Type> types;
    for (const Frame& frame : turn.frames)
        std::ranges::transform(frame.events, std::back_inserter(types), &Event::type);
    return types;
}

}  // namespace

class SlinkersRulesTest : public QObject {
    Q_OBJECT

private slots:
    void playsEachCase_data() { addCaseRows({"slinkers-rules.jsonl", "slinkers-play.jsonl"}); }
    void playsEachCase() {
        const Json expected = currentCase();
        const Level level = levelFrom(expected["level"].get<std::string>());
        const std::string moves = expected["moves"];
        QVERIFY(!objectToPlaying(level));
        const auto session = level.game().play().session(level);
        const auto last = playMoves(level.game(), *session, moves);
        const char* const status = std::array{"playing", "won", "lost"}[static_cast<int>(session->status())];
        QCOMPARE(expected["status"].get<std::string>(), last ? status : "refused");
        QCOMPARE(session->history().size(), Snippet{moves}.words().size() - (last ? 0 : 1));
        if (expected.contains("position")) {
            const Level position = levelFrom(expected["position"].get<std::string>());
            QVERIFY2(session->position().actors() == position.actors(),
                     writeLevelText(session->position()).c_str());
            QCOMPARE(inventoryOf(session->position()), inventoryOf(position));
        }
    }

    void aRideMayLastAThousandTicksAndNoMore() {
        const auto accepts = [](int ticks) {
            Level level = longRide(16);
            // The move itself takes the first step, and the last row runs west.
            level.putOnTop({1, {63 - ((ticks + 1) % 64), 15}});
            return level.game()
                .play()
                .session(level)
                ->play(level.game().controls().walkMove(0, Direction::East))
                .accepted;
        };
        QVERIFY(accepts(1000));
        QVERIFY(!accepts(1001));
    }

    void aLoopIsShownOnceAndTakenBack() {
        const Level level = slinkers("[heights]\n000\n000\n[surfaces]\n.>v\n.^<\n[actors]\nS..\nF..");
        const auto session = level.game().play().session(level);
        const Turn turn = session->play(level.game().controls().walkMove(0, Direction::East));
        QVERIFY(!turn.accepted);
        CHECK_CONTAINS(turn.reason, "loop");
        QCOMPARE(turn.frames.size(), 6U);
        QVERIFY(session->position() == level);
    }

    void aLevelSaysAllThatItLacks() {
        QCOMPARE(
            need(objectToPlaying(slinkers("[heights]\n11\n[surfaces]\n><\n[actors]\nB."))),
            "the level is not playable: it has no Slinker; it has no flag; it never comes to rest as it starts");
        CHECK_CONTAINS(need(objectToPlaying(slinkers("[heights]\n111\n[actors]\nSFF"))), "2 flags");
    }

    void severalSlinkersNeedTheirNumbersAndKeepThem() {
        const Level level = slinkers("[heights]\n111\n111\n[actors]\nS.S\n..F");
        CHECK_CONTAINS(playMoves(level.game(), *level.game().play().session(level), "E").error().message,
                       "a number comes first");
        CHECK_CONTAINS(playMoves(level.game(), *level.game().play().session(level), "3E").error().message,
                       "move 1 (3E)");
        QVERIFY(wins(level, "1S 2W 1e 1E"));
    }

    void aMoveReportsWhatThePlaytestAnimates() {
        using enum Event::Type;
        const Level level =
            slinkers("[heights]\n11111111\n[surfaces]\n..1.1...\n[actors]\nS.....TK\n[pickups]\n1,0 match")
                .resized({8, 3});
        Level playable = level;
        playable.setMark(0, {0, 2}, '1');
        playable.putOnTop({1, {0, 2}});
        const auto eventsOfLast = [&](std::string_view moves) {
            return eventsOf(need(playMoves(level.game(), *level.game().play().session(playable), moves)));
        };
        QVERIFY(eventsOfLast("E") == (std::vector{Stepped, Collected}));
        QVERIFY(eventsOfLast("E E") == (std::vector{Stepped, Teleported}));
        QVERIFY(eventsOfLast("E E match@6,0") == (std::vector{Exploded, Burnt}));
    }

    void undoReturnsToTheStartAndNoFurther() {
        const Level level = slinkers("tools: match\n[heights]\n111\n[actors]\nSKF");
        const auto session = played(level, "match@1,0 E E");
        QVERIFY(session->undo() && session->undo() && session->undo() && !session->undo());
        QVERIFY(session->position() == level);
    }
};

QTEST_GUILESS_MAIN(SlinkersRulesTest)
#include "slinkers_rules_test.moc"
