// When the solver contradicts itself, it says so and gives no verdict.

#include "app/files/c64_export.h"
#include "core/games/sokoban/game.h"
#include "core/text/properties.h"
#include "solver/fault.h"
#include "solver/prover.h"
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

/// Sokoban, but the solver is shown another board than the one that is played.
class MisleadingGame final : public sokoban::SokobanGame {
public:
    explicit MisleadingGame(const std::string& searched) : searched_(sokobanLevel(searched)) {}

    [[nodiscard]] std::unique_ptr<Space> space(const Level& /*level*/,
                                               std::span<const Move> played) const override {
        return SokobanGame::space(searched_, played);
    }

    [[nodiscard]] Level levelOf(const std::string& board, const std::string& solution = {}) const {
        const Level real = sokobanLevel(board);
        Level level(*this, real.size());
        for (const Point cell : real.size().cells())
            level.setMark(sokoban::kBoard, cell, real.mark(sokoban::kBoard, cell));
        for (const Actor& actor : real.actors()) level.putOnTop(actor);
        level.setProperty(key::kSolution, solution);
        return level;
    }

private:
    Level searched_;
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
