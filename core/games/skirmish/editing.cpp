// What may stand where in a Skirmish level, and what the editor's tools do to it. A cell's stack is the unit
// that starts there, then those of later waves, in order.

#include <fmt/format.h>

#include <algorithm>

#include "core/game/properties.h"
#include "core/games/skirmish/parts.h"

namespace tileproof::skirmish {
namespace {

/// Units of one tier cannot share a cell.
int tierOf(const Actor& actor) {
    return std::max(1, recruitOf(actor.type).band);
}

void clear(Level& level, Point cell) {
    while (!level.stackAt(cell).empty()) level.removeTop(cell);
}

}  // namespace

Objection SkirmishEditing::objectToActor(const Level& level, Actor actor) const {
    const std::string cell = toText(actor.cell);
    if (level.mark(kWalls, actor.cell) == kWall)
        return fmt::format("{} is a wall; expected an open cell for this unit", cell);
    const auto stack = level.stackAt(actor.cell);
    if (stack.empty() || tierOf(stack.back()) < tierOf(actor)) return std::nullopt;
    return fmt::format("{} is taken; expected one unit a wave there, the earliest first", cell);
}

Objection SkirmishEditing::paint(Level& level, const Brush& brush, Point cell) const {
    level.setMark(kWalls, cell, brush.actor ? kOpen : brush.mark);
    if (brush.mark == kWall) clear(level, cell);
    if (!brush.actor) return std::nullopt;

    const Actor added{*brush.actor, cell};
    std::vector<Actor> stack{added};
    std::ranges::copy_if(level.stackAt(cell), std::back_inserter(stack),
                         [&](const Actor& actor) { return tierOf(actor) != tierOf(added); });
    std::ranges::sort(stack, {}, tierOf);
    clear(level, cell);
    for (const Actor& actor : stack) level.putOnTop(actor);
    return std::nullopt;
}

void SkirmishEditing::erase(Level& level, Point cell) const {
    level.setMark(kWalls, cell, kOpen);
    level.removeTop(cell);
}

void SkirmishEditing::raise(Level& level, Point cell, int steps) const {
    if (level.stackAt(cell).empty()) return;
    Recruit recruit = recruitOf(level.stackAt(cell).back().type);
    recruit.health = std::clamp(recruit.health + steps, 1, kMaxHealth);
    level.removeTop(cell);
    level.putOnTop({typeOf(recruit), cell});
}

void SkirmishEditing::follow(const Level& before, const Transform& transform, Level& after) const {
    if (const std::string_view solution = before.property(key::kSolution); !solution.empty())
        after.setProperty(key::kSolution, transformedOrders(solution, kSpellings, kMaxSide, transform));
}

}  // namespace tileproof::skirmish
