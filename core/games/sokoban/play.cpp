// What keeps a Sokoban level from being played, and what its player is offered.

#include <fmt/format.h>

#include "core/games/sokoban/parts.h"
#include "core/games/sokoban/space.h"
#include "core/text/wording.h"

namespace tileproof::sokoban {

std::vector<Problem> SokobanPlay::problems(const Level& level) const {
    std::vector<Problem> found;
    const int players = level.countOf(kPlayer);
    const int boxes = level.countOf(kBox);
    const auto goals = std::ranges::count(level.layer(kBoard).values(), kGoal);
    if (players == 0) found.emplace_back("it has no player");
    if (players > 1)
        found.emplace_back(fmt::format("it has {} players, and needs exactly one", players),
                           level.lastCellOf(kPlayer));
    if (boxes == 0) found.emplace_back("it has no box");
    if (boxes > goals)
        found.emplace_back(fmt::format("it has {} and {}", counted(boxes, "box"), counted(goals, "goal")),
                           level.lastCellOf(kBox));
    if (const auto leak = roomOf(level).leak) {
        found.emplace_back(fmt::format("its walls do not enclose the player, who could leave at {}", toText(*leak)),
                           leak);
    }
    return found;
}

std::unique_ptr<Space> SokobanPlay::space(const Level& level, std::span<const Move> played) const {
    return makeSpace(level, played);
}

}  // namespace tileproof::sokoban
