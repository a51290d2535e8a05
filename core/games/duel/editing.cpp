// What may lie where on a Duel table, and what the editor's tools do to it.

#include <fmt/format.h>

#include "core/game/listing.h"
#include "core/game/properties.h"
#include "core/games/duel/parts.h"

namespace tileproof::duel {
namespace {

/// Plays the move, and gives its deeds; nothing if it is refused.
std::optional<std::vector<Deed>> deedsOf(const DuelRules& rules, State& state, Move move) {
    DeedSink sink;
    State next = state;
    if (state.status != Status::Playing || !rules.apply(next, move, sink)) return std::nullopt;
    state = next;
    return sink.deeds;
}

/// A played card takes the first free tile of its row, and a flip changes which that is. So both tables are played
/// side by side, and a move whose cells now hold other cards gives way to one with the same cards.
std::string solutionAfter(const Level& before, const Transform& transform, const Level& after) {
    const std::string_view solution = before.property(key::kSolution);
    const GamePlay& play = before.game().play();
    if (!play.problems(before).empty() || !play.problems(after).empty())
        return transformedOrders(solution, kSpellings, kMaxSide, transform);
    const DuelRules oldRules(before);
    const DuelRules newRules(after);
    SilentSink sink;
    State oldState = oldRules.start(sink);
    State newState = newRules.start(sink);
    return replaceWords(solution, [&](Snippet word) {
        const auto moveIn = [](Snippet text) { return readOrders(text, kSpellings, kMaxSide).front().move; };
        std::string shifted = transformedOrders(word.text, kSpellings, kMaxSide, transform);
        const auto deeds = deedsOf(oldRules, oldState, moveIn(word));
        std::vector<Move> moves{moveIn({shifted})};
        newRules.listMoves(newState, moves);
        for (const Move move : moves) {
            State next = newState;
            if (!deeds || deedsOf(newRules, next, move) != deeds) continue;
            newState = next;
            return writeOrder(cellOrderOf(move), kSpellings);
        }
        return shifted;
    });
}

}  // namespace

Objection DuelEditing::objectToMark(const Level& level, int layer, Point cell) const {
    if (layer != kTapped) return std::nullopt;
    const auto row = rowAt(level, cell);
    if (row && zoneOf(*row) != kHand) return std::nullopt;
    return "only a unit, a shield or a resource can be tapped";
}

Objection DuelEditing::objectToActor(const Level& level, Actor actor) const {
    if (actor.type >= level.listing().size())
        return fmt::format("unknown card {}; the level defines {}", actor.type + 1, level.listing().size());
    if (!rowAt(level, actor.cell))
        return fmt::format("{} has no tile; expected one of a row for this card", toText(actor.cell));
    if (!level.stackAt(actor.cell).empty()) return fmt::format("{} already has a card", toText(actor.cell));
    return std::nullopt;
}

Objection DuelEditing::paint(Level& level, const Brush& brush, Point cell) const {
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

void DuelEditing::layGround(Level& level) const {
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

void DuelEditing::erase(Level& level, Point cell) const {
    if (level.stackAt(cell).empty() && level.mark(kTapped, cell) == kUntapped) level.setMark(kTable, cell, kNoTile);
    level.setMark(kTapped, cell, kUntapped);
    level.removeTop(cell);
}

void DuelEditing::follow(const Level& before, const Transform& transform, Level& after) const {
    if (!before.property(key::kSolution).empty())
        after.setProperty(key::kSolution, solutionAfter(before, transform, after));
}

}  // namespace tileproof::duel
