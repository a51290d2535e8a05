// What keeps a Sokoban level from being won.

#include <fmt/format.h>

#include <algorithm>

#include "core/games/sokoban/deadlocks.h"
#include "core/games/sokoban/parts.h"

namespace tileproof::sokoban {
namespace {

bool isCorner(const Floor::Square& square) {
    const auto isShut = [&](int axis) {
        return square.beside[axis] == kNoAddress || square.beside[axis + 2] == kNoAddress;
    };
    return isShut(0) && isShut(1);
}

}  // namespace

std::vector<Problem> SokobanPlay::obstacles(const Level& level) const {
    std::vector<Problem> found;
    const auto blame = [&](Point cell, std::string_view cause) {
        found.emplace_back(fmt::format("the box at {} {}", toText(cell), cause), cell);
    };
    const Floor floor(level);
    std::vector<Word> boxes(floor.pages().count());
    for (const Actor& actor : level.actors()) {
        if (actor.type != kBox) continue;
        if (const CellAddress address = floor.pages().addressOf(actor.cell); address != kNoAddress) {
            toggleBox(boxes.data(), address);
        } else if (level.mark(kBoard, actor.cell) != kGoal) {
            blame(actor.cell, "is walled off from the player, and is not on a goal");
        }
    }

    const std::vector<CellAddress> addresses = floor.addressesOf(boxes.data());
    Deadlocks deadlocks(floor, addresses.size());
    for (const CellAddress box : addresses) {
        if (deadlocks.isLive(box)) continue;
        blame(floor[box].cell, isCorner(floor[box])
                                   ? "is in a corner, so it can never be pushed to a goal"
                                   : "can never be pushed to a goal, even with no other box in the way");
    }
    if (!found.empty()) return found;
    for (const CellAddress box : addresses) {
        if (!floor[box].isGoal && deadlocks.isFatallyFrozen(boxes.data(), box))
            blame(floor[box].cell, "is jammed by walls and other boxes, and is not on a goal");
    }
    return found;
}

std::optional<std::vector<Point>> SokobanPlay::deadCells(const Level& level, Point cell) const {
    if (level.stackAt(cell).empty() || level.stackAt(cell).back().type != kBox) return std::nullopt;
    const Floor floor(level);
    const std::vector<int> pushes = floor.distancesTo(floor.goals(), Way::Forward);
    std::vector<Point> cells;
    for (const CellAddress address : floor.addresses()) {
        if (pushes[address] == Floor::kNever) cells.push_back(floor[address].cell);
    }
    return cells;
}

Shortfall SokobanPlay::shortfall(const Level& position) const {
    constexpr int kForEachBox = 5;
    Shortfall lack{.text = "some box is not on a goal"};
    for (const Point cell : position.size().cells()) {
        const auto stack = position.stackAt(cell);
        if (position.mark(kBoard, cell) == kGoal && (stack.empty() || stack.back().type != kBox))
            lack.cells.push_back(cell);
    }
    for (const Actor& actor : position.actors()) {
        if (actor.type != kBox || position.mark(kBoard, actor.cell) == kGoal) continue;
        lack.distance += kForEachBox + stepsToNearest(actor.cell, lack.cells);
        if (!lack.cells.empty())
            lack.text = fmt::format("the goal at {} is left empty", toText(lack.cells.front()));
    }
    return lack;
}

}  // namespace tileproof::sokoban
