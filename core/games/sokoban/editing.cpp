// What may stand where on a Sokoban board, and what the editor's tools do to it.

#include <fmt/format.h>

#include "core/game/properties.h"
#include "core/games/sokoban/parts.h"

namespace tileproof::sokoban {

Objection SokobanEditing::objectToActor(const Level& level, Actor actor) const {
    if (level.mark(kBoard, actor.cell) != kWall && level.stackAt(actor.cell).empty()) return std::nullopt;
    return fmt::format("{} is taken; expected a free floor or goal for this {}", toText(actor.cell),
                       level.game().spec().actors[actor.type].name);
}

Objection SokobanEditing::paint(Level& level, const Brush& brush, Point cell) const {
    if (brush.actor || brush.mark == kWall) level.removeTop(cell);
    if (!brush.actor) {
        level.setMark(kBoard, cell, brush.mark);
        return std::nullopt;
    }
    if (level.mark(kBoard, cell) == kWall) level.setMark(kBoard, cell, kFloor);
    if (brush.actor == kPlayer) level.removeAll(kPlayer);
    level.putOnTop({*brush.actor, cell});
    return std::nullopt;
}

void SokobanEditing::layGround(Level& level) const {
    for (const Point cell : level.size().cells()) {
        const auto isOutside = [&](Direction way) { return !level.size().contains(cell + way); };
        if (std::ranges::any_of(kDirections, isOutside)) level.setMark(kBoard, cell, kWall);
    }
}

void SokobanEditing::erase(Level& level, Point cell) const {
    if (level.stackAt(cell).empty()) level.setMark(kBoard, cell, kFloor);
    level.removeTop(cell);
}

void SokobanEditing::follow(const Level& before, const Transform& transform, Level& after) const {
    // Letter for letter, so that run lengths and capitals stay.
    constexpr std::string_view kLetters = "urdlURDL";
    std::string solution(before.property(key::kSolution));
    for (char& letter : solution) {
        if (const std::size_t index = kLetters.find(letter); index != std::string_view::npos)
            letter = kLetters[(index / 4 * 4) + indexOf(transform.orientation.of(kDirections[index % 4]))];
    }
    if (!solution.empty()) after.setProperty(key::kSolution, std::move(solution));
}

}  // namespace tileproof::sokoban
