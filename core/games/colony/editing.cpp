// What may be on a Colony tile, and what the editor's tools do to it. A brush brings along what its mark needs.

#include <fmt/format.h>

#include "core/game/listing.h"
#include "core/game/properties.h"
#include "core/games/colony/parts.h"

namespace tileproof::colony {
namespace {

constexpr int kUsualAnts = 25;
constexpr int kUsualFood = 100;

bool canBeHeld(char type) {
    return type == kGround || type == kHive;
}

void occupy(Level& level, Point cell, int owner, int ants) {
    const bool isHeld = owner != kNobody && ants > 0;
    if (isHeld && !canBeHeld(level.mark(kTiles, cell))) {
        level.setMark(kTiles, cell, kGround);
        level.setAmount(kFood, cell, 0);
    }
    level.setAmount(kOwners, cell, isHeld ? owner : kNobody);
    level.setAmount(kAnts, cell, isHeld ? ants : 0);
}

bool hasHive(const Level& level, int side) {
    return std::ranges::any_of(level.size().cells(), [&](Point cell) {
        return level.mark(kTiles, cell) == kHive && level.amount(kOwners, cell) == side;
    });
}

void setType(Level& level, Point cell, char type) {
    if (level.mark(kTiles, cell) == type) return;
    level.setMark(kTiles, cell, type);
    level.setAmount(kFood, cell, type == kFoodTile ? kUsualFood : 0);
    if (!canBeHeld(type)) occupy(level, cell, kNobody, 0);
    if (type == kHive && !isSide(level.amount(kOwners, cell)))
        occupy(level, cell, hasHive(level, kPlayer) ? kEnemy : kPlayer, kUsualAnts);
}

}  // namespace

Objection ColonyEditing::objectToMark(const Level& level, int layer, Point cell) const {
    const char type = level.mark(kTiles, cell);
    if ((layer == kOwners && !canBeHeld(type)) || (layer == kFood && type == kRock))
        return fmt::format("{} is {}; expected '.' there", toText(cell),
                           type == kRock ? "rock" : "a food tile, which cannot be occupied");
    if (layer == kAnts && level.amount(kOwners, cell) == kNobody)
        return fmt::format("{} has no owner for these ants; expected one in [owners]", toText(cell));
    return std::nullopt;
}

Objection ColonyEditing::objectToActor(const Level& /*level*/, Actor /*actor*/) const {
    return "Colony has no actors";
}

Objection ColonyEditing::paint(Level& level, const Brush& brush, Point cell) const {
    const int amount = static_cast<std::uint8_t>(brush.mark);
    const int owner = level.amount(kOwners, cell);
    switch (brush.layer) {
    case kTiles: setType(level, cell, brush.mark); break;
    case kOwners:
        occupy(level, cell, amount, level.amount(kAnts, cell) == 0 ? kUsualAnts : level.amount(kAnts, cell));
        break;
    case kAnts: occupy(level, cell, owner == kNobody ? kPlayer : owner, amount); break;
    case kFood:
        if (amount > 0 && level.mark(kTiles, cell) == kRock) setType(level, cell, kFoodTile);
        [[fallthrough]];
    default: level.setMark(brush.layer, cell, brush.mark);
    }
    return std::nullopt;
}

void ColonyEditing::layGround(Level& level) const {
    const std::vector<Snippet> script{
        {"every 2: attack"}, {"every 2: forage with 10"}, {"from 20 and every 2: advance with 20"}};
    readListing(script, level);
}

void ColonyEditing::erase(Level& level, Point cell) const {
    if (level.mark(kTiles, cell) == kGround && level.amount(kOwners, cell) == kNobody) {
        level.setAmount(kFood, cell, 0);
        level.setMark(kFlags, cell, kFlagMarks.front());
    }
    setType(level, cell, kGround);
    occupy(level, cell, kNobody, 0);
}

void ColonyEditing::follow(const Level& before, const Transform& transform, Level& after) const {
    if (const std::string_view solution = before.property(key::kSolution); !solution.empty())
        after.setProperty(key::kSolution, transformedOrders(solution, kSpellings, kMaxSide, transform));
    after.setListing(transformedScript(before, transform));
}

}  // namespace tileproof::colony
