#include "core/edit/transformed.h"

#include "core/edit/patch.h"
#include "core/game/level_text.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "tests/support/fixtures.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr std::array kTurnings{Turning::Clockwise, Turning::Anticlockwise, Turning::LeftToRight,
                               Turning::TopToBottom};

Level turnedMap(const Level& level, Turning turning) {
    return need(transformed(level, {{{}, level.size()}, {}, Orientation().then(turning)}));
}

/// On a map with one more row and column, all that was drawn goes into the far corner.
Level shiftedMap(const Level& level) {
    const Size size = level.size();
    return need(transformed(level.resized({size.width + 1, size.height + 1}), {{{}, size}, {1, 1}}));
}

bool isWonAsIntended(const Level& level) {
    const std::string_view solution = level.property(key::kSolution);
    return refusalOf(level, solution).empty() && wins(level, solution);
}

}  // namespace

class TransformedTest : public QObject {
    Q_OBJECT

private slots:
    void turningsComposeAsTheyActOnCells() {
        const Level level = levelFrom("game: slinkers\n[heights]\n123\n456\n[slopes]\n>..\n..^");
        for (const Turning first : kTurnings) {
            for (const Turning second : kTurnings)
                QVERIFY(turned(turned(level, first), second) ==
                        turned(level, Orientation().then(first).then(second)));
        }
    }

    void keysFollowAMapThatIsTurned() {
        const Level level = levelFrom(
            "game: slinkers\ntools: laser-n, wrench-cw 2\nsolution: 1E  2S laser-n@2,0 wrench-cw@2,0\n"
            "decoys: block@1,1 laser-n\nlocked: 0,0 2,1\n[heights]\n111\n111\n[actors]\nS..\nSBF");
        const Level quarter = turnedMap(level, Turning::Clockwise);
        QCOMPARE(quarter.property(key::kSolution), "2S  1W laser-e@1,2 wrench-cw@1,2");
        QCOMPARE(quarter.property(key::kDecoys), "block@0,1 laser-e");
        QCOMPARE(quarter.property(key::kLocked), "1,0 0,2");
        QCOMPARE(quarter.property(key::kTools), "laser-e, wrench-cw 2");
        const Level flipped = turnedMap(level, Turning::LeftToRight);
        QCOMPARE(flipped.property(key::kSolution), "1W  2S laser-n@0,0 wrench-ccw@0,0");
        QCOMPARE(flipped.property(key::kTools), "laser-n, wrench-ccw 2");
    }

    void sokobanKeepsItsRunLengthsAndCapitals() {
        const Level level = levelFrom("game: sokoban\nsolution: r2(R)\n[board]\n#######\n#@-$-.#\n#######");
        QCOMPARE(turnedMap(level, Turning::Clockwise).property(key::kSolution), "d2(D)");
    }

    void theCellsOfAScriptFollowToo() {
        const Level level = levelFrom(
            "game: colony\n[tiles]\n...\n...\n[script]\nturn 2: Spread 0, 1 with 10 # not 0,1\nadvance\nspread "
            "9,9");
        const std::vector<ListingRow> rows = turnedMap(level, Turning::LeftToRight).listing();
        QVERIFY(rows ==
                (std::vector<ListingRow>{{"turn 2: Spread 2,1 with 10 # not 0,1"}, {"advance"}, {"spread 9,9"}}));
    }

    void aPartTakesItsLocksAndDecoysButNotTheSolution() {
        const Level level = levelFrom(
            "game: slinkers\nsolution: E E\ndecoys: block@1,0 block@3,0\nlocked: 0,0 1,0 3,0\n"
            "[heights]\n11111\n[actors]\nSB.BF");
        const Level moved = need(transformed(level, {{{1, 0}, {1, 1}}, {3, 0}}));
        QCOMPARE(moved.property(key::kDecoys), "block@3,0");
        QCOMPARE(moved.property(key::kLocked), "0,0 3,0");
        QCOMPARE(moved.property(key::kSolution), "E E");
    }

    void fourTurnsOrTwoFlipsGiveEachBundledLevelBack() {
        for (const Level& level : levelsAt(sourcePath("levels"))) {
            for (const Turning turning : kTurnings) {
                Level result = level;
                for (int count = turning <= Turning::Anticlockwise ? 4 : 2; count > 0; --count)
                    result = turnedMap(result, turning);
                // Of two cards alike, a solution of Duel may come back with the other.
                if (level.game().spec().records() != nullptr && !level.property(key::kSolution).empty())
                    result.setProperty(key::kSolution, std::string(level.property(key::kSolution)));
                QCOMPARE(writeLevelText(result), writeLevelText(level));
            }
        }
    }

    /// An enemy breaks ties in reading order, so in its games only a shift is sure to keep a solution.
    void intendedSolutionsStillWin_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<bool>("isSymmetric");
        QTest::newRow("slinkers") << "levels/starter-pack.json" << true;
        QTest::newRow("sokoban") << "levels/sokoban" << true;
        QTest::newRow("slinkers pack") << "levels/slinkers" << false;
        QTest::newRow("duel") << "levels/duel" << false;
    }

    void intendedSolutionsStillWin() {
        QFETCH(const QString, folder);
        QFETCH(const bool, isSymmetric);
        std::vector<Level> levels = levelsAt(sourcePath(folder));
        std::erase_if(levels, [](const Level& level) { return level.property(key::kSolution).empty(); });
        QVERIFY(!levels.empty());
        for (const Level& level : levels) {
            QVERIFY2(isWonAsIntended(shiftedMap(level)), writeLevelText(level).c_str());
            for (const Turning turning : std::span(kTurnings).first(isSymmetric ? kTurnings.size() : 0))
                QVERIFY2(isWonAsIntended(turnedMap(level, turning)), writeLevelText(level).c_str());
        }
    }

    void ordersFollowTheirCells() {
        const Level level =
            levelFrom("game: skirmish\nsolution: wait move@0,0:1,0 attack@1,0:2,1\n[units]\nP..\n..E");
        QCOMPARE(turnedMap(level, Turning::TopToBottom).property(key::kSolution),
                 "wait move@0,1:1,1 attack@1,1:2,0");
    }

    void aSummonedCardIsFoundWhereItLandsOnAFlippedTable() {
        const Level level = levelAt(sourcePath("levels/duel/1-four-blows.level"));
        QVERIFY(isWonAsIntended(turnedMap(level, Turning::LeftToRight)));
    }
};

QTEST_APPLESS_MAIN(TransformedTest)
#include "transformed_test.moc"
