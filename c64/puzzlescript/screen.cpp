#include "c64/puzzlescript/screen.h"

#include <fmt/format.h>

#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/show/session.h"

namespace tileproof::c64 {

std::optional<Window> windowOf(const Game& game) {
    for (const bool flicks : {true, false}) {
        if (const auto size =
                puzzlescript::screenSizeOf(puzzlescript::compiledOf(game), flicks ? "flickscreen" : "zoomscreen"))
            return Window{*size, flicks};
    }
    return std::nullopt;
}

Size viewOf(const Level& level) {
    const Size window = windowOf(level.game()).value_or(Window{level.size()}).size;
    return {std::min(level.size().width, window.width), std::min(level.size().height, window.height)};
}

bool hasLargeCells(const Level& level) {
    const Size view = viewOf(level);
    return view.width <= 20 && view.height <= 12;
}

void addOwnGameMisfits(const Level& level, std::vector<Misfit>& misfits) {
    // The runtime numbers columns and rows together, in a byte.
    constexpr int kMostLines = 255;
    const Size size = level.size();
    if (size.width + size.height > kMostLines) {
        misfits.push_back(
            {fmt::format("its map is {}x{} cells, and the C64 takes a width and height of {} together", size.width,
                         size.height, kMostLines)});
    }
}

}  // namespace tileproof::c64
