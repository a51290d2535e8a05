#include "core/games/duel/table.h"

#include <utility>

#include "core/game/listing.h"
#include "core/game/settings.h"

namespace tileproof::duel {

std::vector<Kind> kindsOf(const Level& level) {
    std::vector<Kind> kinds;
    for (const auto& [name, values] : recordsOf(level))
        kinds.push_back({name, values[kFaction], values[kCost], values[kPower], values[kNeeds]});
    return kinds;
}

Table::Table(const Level& level)
    : kinds_(kindsOf(level)),
      slots_(level.size()),
      shieldsPerTurn_(settingOf(level, kShieldsPerTurn)),
      resourcesPerTurn_(settingOf(level, kResourcesPerTurn)) {
    for (Row row = 0; row < kRows; ++row) {
        tiles_[row] = tilesOf(level, row);
        for (int index = 0; index < capacityOf(row); ++index) slots_[tiles_[row][index]] = Slot{row, index};
    }
}

std::optional<Slot> Table::roomIn(const State& state, Row row) const {
    for (int index = 0; index < capacityOf(row); ++index) {
        if (!state.rows[row][index].exists()) return Slot{row, index};
    }
    return std::nullopt;
}

bool Table::couldAfford(const State& state, int side, const Kind& kind) const {
    const auto isAllied = [&](const Card& card) {
        return card.exists() && kinds_[card.kind].faction == kind.faction;
    };
    return state.countIn(rowOf(side, kResources)) >= kind.cost &&
           std::ranges::count_if(state.rows[rowOf(side, kResources)], isAllied) >= kind.needs;
}

std::string_view Table::objectionToSummon(const State& state, int side, const Kind& kind) const {
    if (!roomIn(state, rowOf(side, kField))) return "the field is full";
    if (state.countIn(rowOf(side, kResources)) < kind.cost) return "there are fewer resources than its cost";
    const auto pays = [&](const Card& card) { return card.isReady() && kinds_[card.kind].faction == kind.faction; };
    if (std::ranges::count_if(state.rows[rowOf(side, kResources)], pays) < kind.needs)
        return "too few unused resources are of its faction";
    return {};
}

std::string_view Table::objectionTo(const State& state, int side, const Play& play) const {
    const Card& card = state[play.card];
    if (play.verb == Verb::Attack) {
        if (play.card.row != rowOf(side, kField) || !card.exists()) return "only a unit on your field can attack";
        if (card.isTapped) return "that unit is tapped";
        const bool isOpposing =
            play.target.row == rowOf(1 - side, kField) || play.target.row == rowOf(1 - side, kShields);
        return isOpposing && state[play.target].exists() ? "" : "only an opposing unit or shield can be attacked";
    }
    if (play.card.row != rowOf(side, kHand) || !card.exists()) return "that is no card in your hand";
    if (play.verb == Verb::Summon) return objectionToSummon(state, side, kinds_[card.kind]);
    if (play.verb == Verb::Shield) {
        if (state.shieldsAdded >= shieldsPerTurn_) return "no more shields may be added this turn";
        return roomIn(state, rowOf(side, kShields)) ? "" : "the shield row is full";
    }
    if (state.resourcesAdded >= resourcesPerTurn_) return "no more resources may be added this turn";
    return roomIn(state, rowOf(side, kResources)) ? "" : "the resource row is full";
}

template <class Sink>
void Table::tell(const State& state, Event::Type type, Slot slot, Sink& sink) const {
    sink.event({type, state[slot].id, {cellOf(slot)}, {cellOf(slot)}});
}

template <class Sink>
void Table::carry(State& state, Slot from, Row row, Sink& sink) const {
    if (const auto to = roomIn(state, row)) {
        sink.event({Event::Type::Stepped, state[from].id, {cellOf(from)}, {cellOf(*to)}});
        state[*to] = {state[from].kind, false, state[from].id};
    } else {
        tell(state, Event::Type::Slain, from, sink);
    }
    state[from] = {};
}

template <class Sink>
void Table::attack(State& state, const Play& play, Sink& sink) const {
    Card& attacker = state[play.card];
    Card& target = state[play.target];
    const Side other = sideOf(play.target.row);
    sink.event({Event::Type::Struck, attacker.id, {cellOf(play.card)}, {cellOf(play.target)}});
    attacker.isTapped = true;
    if (zoneOf(play.target.row) == kField) {
        const int margin = kinds_[attacker.kind].power - kinds_[target.kind].power;
        tell(state, margin >= 0 ? Event::Type::Slain : Event::Type::Guarded, play.target, sink);
        if (margin >= 0) target = {};
        if (margin <= 0) {
            tell(state, Event::Type::Slain, play.card, sink);
            attacker = {};
        }
    } else {
        tell(state, Event::Type::Hurt, play.target, sink);
        if (std::exchange(target.isTapped, true)) carry(state, play.target, rowOf(other, kHand), sink);
    }
    if (state.countIn(rowOf(other, kShields)) == 0) state.status = other == kOpponent ? Status::Won : Status::Lost;
}

template <class Sink>
void Table::make(State& state, const Play& play, Sink& sink) const {
    const Side side = sideOf(play.card.row);
    switch (play.verb) {
    case Verb::Summon: {
        const Kind& kind = kinds_[state[play.card].kind];
        carry(state, play.card, rowOf(side, kField), sink);
        for (int index = 0, due = kind.needs; due > 0; ++index) {
            const Slot slot{rowOf(side, kResources), index};
            if (!state[slot].isReady() || kinds_[state[slot].kind].faction != kind.faction) continue;
            tell(state, Event::Type::Turned, slot, sink);
            state[slot].isTapped = true;
            --due;
        }
        break;
    }
    case Verb::Shield:
        ++state.shieldsAdded;
        carry(state, play.card, rowOf(side, kShields), sink);
        break;
    case Verb::Resource:
        ++state.resourcesAdded;
        carry(state, play.card, rowOf(side, kResources), sink);
        break;
    case Verb::Attack: attack(state, play, sink); break;
    case Verb::End: break;
    }
    sink.endFrame(state);
}

template void Table::make(State&, const Play&, SilentSink&) const;
template void Table::make(State&, const Play&, DeedSink&) const;
template void Table::make(State&, const Play&, RecordingSink<State>&) const;

}  // namespace tileproof::duel
