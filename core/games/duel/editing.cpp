// What may lie where on a Duel table, and what the editor's tools do to it.

#include <fmt/format.h>

#include "core/games/duel/game.h"
#include "core/text/listing.h"

namespace tileproof::duel {

Objection DuelGame::objectToMark(const Level& level, int layer, Point cell) const {
    if (layer != kTapped) return std::nullopt;
    const auto row = rowAt(level, cell);
    if (row && zoneOf(*row) != kHand) return std::nullopt;
    return "only a unit, a shield or a resource can be tapped";
}

Objection DuelGame::objectToActor(const Level& level, Actor actor) const {
    if (actor.type >= level.listing().size())
        return fmt::format("unknown card {}; the level defines {}", actor.type + 1, level.listing().size());
    if (!rowAt(level, actor.cell))
        return fmt::format("{} has no tile; expected one of a row for this card", toText(actor.cell));
    if (!level.stackAt(actor.cell).empty()) return fmt::format("{} already has a card", toText(actor.cell));
    return std::nullopt;
}

Objection DuelGame::paint(Level& level, const Brush& brush, Point cell) const {
    if (brush.actor) {
        if (!rowAt(level, cell)) return std::nullopt;
        level.removeTop(cell);
        if (auto objection = objectToActor(level, {*brush.actor, cell})) return objection;
        level.putOnTop({*brush.actor, cell});
        return std::nullopt;
    }
    level.setMark(brush.layer, cell, brush.mark);
    if (!rowAt(level, cell)) level.removeTop(cell);
    if (objectToMark(level, kTapped, cell)) level.setMark(kTapped, cell, kUntapped);
    return std::nullopt;
}

void DuelGame::layGround(Level& level) const {
    // The sides face each other across their fields. A short table goes without the outer rows.
    constexpr std::string_view kOrder = "1234FSRH";
    const int skipped = (kRows - level.size().height) / 2;
    for (const Point cell : level.size().cells()) {
        if (const int row = cell.y + skipped; row >= 0 && row < kRows) level.setMark(kTable, cell, kOrder[row]);
    }
    const std::vector<Snippet> cards{{"Ember Imp: faction fire, cost 1, power 2"},
                                     {"Reef Guard: faction water, cost 2, power 3"},
                                     {"Old Oak: faction leaf, cost 3, power 5"}};
    readListing(cards, level);
}

void DuelGame::erase(Level& level, Point cell) const {
    if (level.stackAt(cell).empty() && level.mark(kTapped, cell) == kUntapped) level.setMark(kTable, cell, kNoTile);
    level.setMark(kTapped, cell, kUntapped);
    level.removeTop(cell);
}

}  // namespace tileproof::duel
