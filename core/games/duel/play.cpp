// What keeps a Duel level from being played, and what its player is offered.

#include <fmt/format.h>

#include "core/game/settings.h"
#include "core/games/duel/parts.h"

namespace tileproof::duel {

std::vector<Problem> DuelPlay::problems(const Level& level) const {
    std::vector<Problem> found;
    if (level.actors().empty()) found.emplace_back("it has no cards on the table");
    for (Row row = 0; row < kRows; ++row) {
        if (const std::vector<Point> tiles = tilesOf(level, row); tiles.size() > kMaxCapacity)
            found.emplace_back(
                fmt::format("{} has {} tiles, and may have at most {}", nameOfRow(row), tiles.size(), kMaxCapacity),
                tiles.back());
    }
    return found;
}

std::vector<Problem> DuelPlay::oddities(const Level& level) const {
    std::vector<Problem> found;
    for (const Side side : {kPlayer, kOpponent}) {
        const Row shields = rowOf(side, kShields);
        if (std::ranges::none_of(level.actors(),
                                 [&](const Actor& card) { return rowAt(level, card.cell) == shields; }))
            found.emplace_back(nameOfRow(shields) + " is empty, so any attack decides the game");
    }
    for (const Point cell : level.size().cells()) {
        if (level.mark(kTapped, cell) == kIsTapped && level.stackAt(cell).empty())
            found.emplace_back("a tile with no card is tapped", cell);
    }
    return found;
}

std::vector<Choice> DuelControls::choices(const Level& position, std::optional<Point> cell) const {
    static constexpr std::array kNames{"End turn", "Summon", "Add as shield", "Add as resource", "may-strike"};
    const DuelRules rules(position);
    if (!cell) return {{rules.moveOf({}), kNames[0]}};
    if (rowAt(position, *cell) == rowOf(kOpponent, kField) && !position.stackAt(*cell).empty())
        return {{kNoMove, "Inspect"}};
    SilentSink sink;
    std::vector<Move> moves;
    rules.listMoves(rules.start(sink), moves);

    std::vector<Choice> found;
    for (const Move move : moves) {
        const auto [verb, from, to] = cellOrderOf(move);
        if (static_cast<Verb>(verb) != Verb::End && from == cell)
            found.push_back(
                {move, kNames[verb], static_cast<Verb>(verb) == Verb::Attack ? std::optional(to) : std::nullopt});
    }
    return found;
}

std::vector<std::string> DuelControls::facts(const Level& position, Point cell) const {
    const DuelRules rules(position);
    const Table& table = rules.table();
    const std::optional<Slot> slot = table.slotAt(cell);
    if (!slot) return {};
    SilentSink sink;
    const State state = rules.start(sink);
    const std::string place =
        fmt::format("{}: {} of {}", nameOfRow(slot->row), state.countIn(slot->row), table.capacityOf(slot->row));
    if (!state[*slot].exists()) return {"An empty tile", "In " + place};
    if (isSecret(slot->row) && settingOf(position, kHidden) != 0)
        return {state[*slot].isTapped ? "A hidden card, tapped" : "A hidden card", "In " + place};

    const Kind& kind = table.kinds()[state[*slot].kind];
    std::vector lines{
        kind.name,
        fmt::format("Power {}, cost {}, uses {} {}", kind.power, kind.cost, kind.needs, kFactions[kind.faction]),
        "In " + place};
    const std::string_view objection =
        slot->row == rowOf(kPlayer, kHand) ? table.objectionTo(state, kPlayer, {Verb::Summon, *slot}) : "";
    if (!objection.empty()) lines.push_back(fmt::format("No summon: {}", objection));
    return lines;
}

Shortfall DuelPlay::shortfall(const Level& position) const {
    Shortfall lack{.text = "the opponent keeps a shield"};
    for (const Point cell : tilesOf(position, rowOf(kOpponent, kShields))) {
        if (position.stackAt(cell).empty()) continue;
        lack.distance += position.mark(kTapped, cell) == kIsTapped ? 1 : 2;
        lack.cells.push_back(cell);
    }
    return lack;
}

}  // namespace tileproof::duel
