// When the solver contradicts itself, it says so and gives no verdict.

#include "app/files/exports/c64_export.h"
#include "core/game/level_text.h"
#include "core/game/properties.h"
#include "solver/fault.h"
#include "solver/prover.h"
#include "tests/support/faulty_game.h"
#include "tests/support/fixtures.h"

using namespace tileproof;
using namespace tileproof::solver;
using namespace tileproof::test;

namespace {

constexpr const char* kOnePush = "#####|#@$.#|#####";
constexpr const char* kTwoPushes = "######|#@$-.#|######";
constexpr const char* kStuck = "#####|#@.$#|#####";

Level sokobanLevel(const std::string& board) {
    return levelFrom("game: sokoban\n[board]\n" + board);
}

/// Its levels are played as they are drawn, but searched as another board.
class MisleadingGame {
public:
    explicit MisleadingGame(const std::string& searched) {
        known_.add(sokobanThatMisleads([searched](const Level& /*level*/) { return sokobanLevel(searched); }));
    }

    [[nodiscard]] Level levelOf(const std::string& board, const std::string& solution = {}) const {
        return need(readLevelText("game: sokoban\nsolution: " + solution + "\n[board]\n" + board, known_));
    }

private:
    Registry known_;
};

template <class Work>
std::string faultIn(const Work& work) {
    const auto result = catchFault(work);
    return result ? "no fault" : result.error().message;
}

}  // namespace

class ContradictionTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelWhoseIntendedSolutionWinsIsNeverUnsolvable() {
        const MisleadingGame game(kStuck);
        const Level level = game.levelOf(kOnePush, "R");
        QCOMPARE(faultIn([&] { return solve(level); }),
                 "internal error: the search found no win, but a known solution wins; please report this level");
        CHECK_CONTAINS(faultIn([&] { return check(level); }), "internal error: ");
    }

    void aShortestSolutionIsNeverLongerThanTheIntendedOne() {
        // The searched board has a wall to the player's right. The way round it wins on both boards.
        const MisleadingGame game("#######|#@#-$.#|#---###|#######");
        const std::string open = "#######|#@--$.#|#---###|#######";
        QCOMPARE(faultIn([&] { return solve(game.levelOf(open, "drruR")); }), "no fault");
        CHECK_CONTAINS(faultIn([&] { return solve(game.levelOf(open, "rrR")); }), "a known solution is shorter");
        CHECK_CONTAINS(faultIn([&] { return check(game.levelOf(open, "rrR")); }), "that another cannot find");
    }

    void movesThatDoNotWinAreNeverShown() {
        const MisleadingGame game(kOnePush);
        const Level level = game.levelOf(kTwoPushes);
        CHECK_CONTAINS(faultIn([&] { return solve(level); }), "moves that do not win");
        CHECK_CONTAINS(faultIn([&] { return check(level); }), "moves that do not win");
        CHECK_CONTAINS(faultIn([&] { return continueFrom(level, {}, {}); }), "moves that do not win");
        const auto program = files::writeProgram({&level, 1}, {});
        QVERIFY(!program);
        CHECK_CONTAINS(program.error().message, "level 1: internal error: ");
    }
};

QTEST_GUILESS_MAIN(ContradictionTest)
#include "contradiction_test.moc"
