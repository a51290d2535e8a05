// Reads any bytes as a PuzzleScript game, writes its first level, and plays that on both engines.

#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/write/writing.h"
#include "tests/fuzz/property.h"
#include "tests/support/lockstep.h"
#include "tests/support/work_limit.h"

using namespace tileproof;
using fuzz::require;

namespace {

void checkLevel(const Level& level, std::size_t seed) {
    std::ignore = puzzlescript::writeSource({&level, 1});
    std::vector<Move> moves(6);
    for (Move& move : moves) move = (seed = (seed * 37) + 11) % 23;
    try {
        std::string difference;
        test::finishesWithin(3, [&] { difference = test::engineDifference(level, moves); });
        require(difference.empty(), "the two engines agree", difference);
    } catch (const Unprovable&) {
        return;
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const puzzlescript::Reading reading = puzzlescript::readSource({data, size});
    const auto checkPlace = [](const Diagnostic& fault) {
        require(fault.where.line > 0 && fault.where.column > 0, "a fault has a place", fault.message);
    };
    std::ranges::for_each(reading.messages, checkPlace);
    if (!reading.levels) {
        checkPlace(reading.levels.error());
    } else if (const Result<Level>& level = reading.levels->front().level) {
        checkLevel(*level, size);
    } else {
        checkPlace(level.error());
    }
    return 0;
}
