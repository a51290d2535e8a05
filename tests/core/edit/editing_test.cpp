#include "core/edit/edit.h"
#include "core/edit/patch.h"
#include "core/game/level_text.h"
#include "core/grid/picking.h"
#include "tests/support/fixtures.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

Level slinkers(const std::string& body) {
    return levelFrom("game: slinkers\n" + body);
}

Objection paint(Level& level, std::string_view brush, Point cell) {
    return level.game().editing().paint(level, *std::ranges::find(level.game().spec().brushes, brush, &Brush::id),
                                        cell);
}

std::string stackAt(const Level& level, Point cell) {
    std::string names;
    for (const Actor& actor : level.stackAt(cell)) names += level.game().spec().actors[actor.type].name + " ";
    return names;
}

}  // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void thePaletteHasEveryActorAndEveryMarkButTheElevations() {
        const GameSpec& spec = slinkers("[heights]\n1").game().spec();
        for (std::size_t type = 0; type < spec.actors.size(); ++type) {
            QVERIFY(std::ranges::any_of(spec.brushes, [&](const Brush& brush) { return brush.actor == type; }));
        }
        for (int layer = 1; layer < std::ssize(spec.layers); ++layer) {
            for (const char mark : spec.layers[layer].marks) {
                QVERIFY(std::ranges::any_of(
                    spec.brushes, [&](const Brush& brush) { return brush.layer == layer && brush.mark == mark; }));
            }
        }
    }

    void actorsStackBeneathACoverAndTheFlagMoves() {
        Level level = slinkers("[heights]\n1.\n[actors]\nF.");
        for (const char* const brush : {"block", "cannon-n", "cannon-e"}) QVERIFY(!paint(level, brush, {0, 0}));
        QCOMPARE(stackAt(level, {0, 0}), "block cannon-e flag ");
        QVERIFY(!paint(level, "pickup-match", {1, 0}) && !paint(level, "flag", {1, 0}));
        QCOMPARE(stackAt(level, {0, 0}) + "| " + stackAt(level, {1, 0}), "block cannon-e | flag ");
    }

    void erasingPeelsACellFromTheTop() {
        Level level = slinkers("[heights]\n3\n[slopes]\n>\n[surfaces]\n~\n[actors]\nB");
        for (const char* const left : {"3\n[slopes]\n>\n[surfaces]\n~", "3\n[slopes]\n>", "3", ".", "."}) {
            level.game().editing().erase(level, {});
            QVERIFY(level == slinkers(std::string("[heights]\n") + left));
        }
    }

    void aTileThatFillsAGapIsLevelWithBothSides() {
        Level level = slinkers("[heights]\n3.3.4.");
        for (const int x : {1, 3, 5}) QVERIFY(!paint(level, "tile", {x, 0}));
        QVERIFY(level == slinkers("[heights]\n333141"));
    }

    void elevationStaysInRange() {
        Level level = slinkers("[heights]\nf0..");
        for (const auto& [x, steps] : {std::pair{0, 1}, {1, -1}, {2, 1}, {3, -1}})
            level.game().editing().raise(level, {x, 0}, steps);
        QVERIFY(level == slinkers("[heights]\nf00."));
    }

    void aSpringBacksOntoAWallOrGetsABracket() {
        Level level = slinkers("[heights]\n1121");
        QVERIFY(!paint(level, "spring", {0, 0}) && !paint(level, "spring", {1, 0}));
        QCOMPARE(stackAt(level, {1, 0}), "spring-w ");
        const Scene scene = level.game().looks().scene(level);
        QVERIFY(scene.figures[0].look.name == "spring-on-bracket" && scene.figures[1].look.name == "spring");
    }

    void theActorPastTheLimitIsRefused() {
        Level level = slinkers("[heights]\n1");
        for (int count = 0; count < 255; ++count) QVERIFY(!paint(level, "block", {}));
        CHECK_CONTAINS(need(paint(level, "block", {})), "255");
    }

    void aPatchTurnsWithAllThatFacesSomeWay() {
        const Level level =
            slinkers("[heights]\n123\n[slopes]\n^..\n[surfaces]\n.>~\n[actors]\n>/.\n[pickups]\n2,0 wrench-cw");
        QVERIFY(turned(level, Turning::Clockwise) ==
                slinkers("[heights]\n1\n2\n3\n[slopes]\n>\n.\n.\n[surfaces]\n.\nv\n~\n[actors]\nv\n\\\n.\n[pickups]"
                         "\n0,2 wrench-cw"));
        QVERIFY(
            turned(level, Turning::LeftToRight) ==
            slinkers("[heights]\n321\n[slopes]\n..^\n[surfaces]\n~<.\n[actors]\n.\\<\n[pickups]\n0,0 wrench-ccw"));
        QVERIFY(
            turned(level, Turning::TopToBottom) ==
            slinkers("[heights]\n123\n[slopes]\nv..\n[surfaces]\n.>~\n[actors]\n>\\.\n[pickups]\n2,0 wrench-ccw"));
        QVERIFY(turned(turned(level, Turning::Clockwise), Turning::Anticlockwise) == level);
    }

    void aFillOfGroundPassesBeneathActorsAndAnEraserStopsAtThem() {
        const Level level = slinkers("[heights]\n1112\n[actors]\n.B..");
        QCOMPARE(regionAround(level, {Edit::Verb::Raise}, {}).size(), 3U);
        QCOMPARE(regionAround(level, {Edit::Verb::Erase}, {}).size(), 1U);
    }

    void theSlopeToolMakesARampAndThenTurnsIt() {
        Level level = slinkers("[heights]\n112");
        for (const char mark : {'<', '^'}) {
            QVERIFY(!apply(level, {Edit::Verb::Slope}, {1, 0}));
            QCOMPARE(level.mark(1, {1, 0}), mark);
        }
    }

    void aBlockTakesItsLookAlongAndLooksGoWithTheirTile() {
        Level level = slinkers("[heights]\n1111\n[tops]\ns...\n[looks]\n.2..\n[actors]\nSB.F");
        QCOMPARE(level.game().looks().terrain(level)[{}].value_or(TerrainTile()).look.name, "sand");
        QCOMPARE(played(level, "E")->scene().figures.back().look.name, "crate");
        for (int count = 0; count < 2; ++count) level.game().editing().erase(level, {});
        QVERIFY(level == slinkers("[heights]\n.111\n[looks]\n.2..\n[actors]\n.B.F"));
    }

    void aRayMeetsWhatStandsInFront() {
        const Level level = slinkers("[heights]\n0\n0\n2\n.\n0");
        const Terrain terrain = level.game().looks().terrain(level);
        Grid<int> stacks(level.size());
        const auto rowHitAiming = [&](double east, double south) {
            return pickCell(terrain, stacks, {{east, south + 10, 10}, {0, -1, -1}}).value_or(Point{0, -1}).y;
        };
        QCOMPARE(rowHitAiming(0, -0.7), -1);
        QCOMPARE(rowHitAiming(0, 0), 2);
        QCOMPARE(rowHitAiming(0, 3.2), 3);
        stacks[{0, 4}] = 1;
        QCOMPARE(rowHitAiming(0, 3.2), 4);
        QCOMPARE(rowHitAiming(0.45, 3.2), 3);
    }

    void aLineOfCellsHasNoGaps() {
        for (const Point to : Size{9, 9}.cells()) {
            const auto line = cellsBetween({4, 4}, to);
            QCOMPARE(std::ssize(line), std::abs(to.x - 4) + std::abs(to.y - 4) + 1);
            QVERIFY(line.back() == to);
        }
    }
};

QTEST_GUILESS_MAIN(EditingTest)
#include "editing_test.moc"
