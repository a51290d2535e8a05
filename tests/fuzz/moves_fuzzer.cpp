// Plays any text as moves, on a bundled level of each game.

#include <map>

#include "app/files/loading.h"
#include "app/games/built_in.h"
#include "core/game/replay.h"
#include "tests/fuzz/property.h"

using namespace tileproof;
using fuzz::require;

namespace {

std::map<std::string, Level> levelOfEachGame() {
    std::map<std::string, Level> levels;
    for (const files::Entry& entry : files::load(LEVELS_DIR, builtInGames())) {
        if (entry.level) levels.emplace(entry.level->game().spec().id, *entry.level);
    }
    require(!levels.empty(), "the bundled levels open");
    return levels;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const auto kLevels = levelOfEachGame();
    for (const auto& [id, level] : kLevels) {
        const Game& game = level.game();
        const auto moves = attempt([&] { return game.text().readMoves({{data, size}}); });
        if (!moves) require(moves.error().where.line > 0, "a fault has a place", moves.error().message);
        // Playing is slow, and it is the reading that is fuzzed.
        if (!moves || moves->empty() || moves->size() > 20) continue;
        const auto session = game.play().session(level);
        std::ignore = playMoves(game, *session, {data, size});
        if (session->history().empty()) continue;
        const std::string written = historyText(game, *session);
        const auto again = game.play().session(level);
        require(playMoves(game, *again, written) && historyText(game, *again) == written &&
                    again->position() == session->position(),
                "the moves that were accepted are written so that they play the same", written);
    }
    return 0;
}
