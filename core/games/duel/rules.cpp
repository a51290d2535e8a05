#include "core/games/duel/rules.h"

#include <utility>

#include "core/game/properties.h"
#include "core/game/settings.h"
#include "core/games/duel/looks.h"
#include "core/games/duel/policy.h"

namespace tileproof::duel {

DuelRules::DuelRules(const Level& level)
    : level_(level),
      table_(level),
      isHidden_(settingOf(level, kHidden) != 0),
      endIsDeed_(grainOf(level) == Grain::Steps) {
    std::uint8_t id = 0;
    for (const Actor& actor : level.actors()) {
        if (const auto slot = table_.slotAt(actor.cell))
            start_[*slot] = {static_cast<KindId>(actor.type), level.mark(kTapped, actor.cell) == kIsTapped, id++};
    }
    start_.shieldsAdded = static_cast<std::uint8_t>(settingOf(level, kShieldsAdded));
    start_.resourcesAdded = static_cast<std::uint8_t>(settingOf(level, kResourcesAdded));
    start_.turnsLeft = static_cast<std::uint16_t>(settingOf(level, kTurnLimit));
    measure();
}

Move DuelRules::moveOf(const Play& play) const {
    return codeOf({static_cast<int>(play.verb), play.verb == Verb::End ? Point() : table_.cellOf(play.card),
                   play.verb == Verb::Attack ? table_.cellOf(play.target) : Point()});
}

void DuelRules::listMoves(const State& state, std::vector<Move>& moves) const {
    const auto offer = [&](const Play& play) {
        if (table_.objectionTo(state, kPlayer, play).empty()) moves.push_back(moveOf(play));
    };
    const auto forEachCard = [&](Row row, const auto& visit) {
        for (Slot slot{row, 0}; slot.index < table_.capacityOf(row); ++slot.index) {
            if (state[slot].exists()) visit(slot);
        }
    };
    forEachCard(rowOf(kPlayer, kHand), [&](Slot card) {
        for (const Verb verb : {Verb::Summon, Verb::Shield, Verb::Resource}) offer({verb, card});
    });
    forEachCard(rowOf(kPlayer, kField), [&](Slot unit) {
        for (const Zone zone : {kShields, kField})
            forEachCard(rowOf(kOpponent, zone), [&](Slot target) { offer({Verb::Attack, unit, target}); });
    });
    moves.push_back(moveOf({}));
}

template <class Sink>
void DuelRules::endTurn(State& state, Sink& sink) const {
    if (state.turnsLeft > 0 && --state.turnsLeft == 0) {
        state.status = Status::Lost;
        sink.explain("the turns ran out");
        return;
    }
    state.shieldsAdded = state.resourcesAdded = 0;
    for (Play play; (play = nextPlay(table_, state, kOpponent)).verb != Verb::End;) {
        table_.make(state, play, sink);
        if (state.status != Status::Lost) continue;
        sink.explain("the opponent attacked, and you have no shield left");
        return;
    }
    state.shieldsAdded = state.resourcesAdded = 0;
    for (Row row = 0; row < kRows; ++row) {
        for (Slot slot{row, 0}; zoneOf(row) != kShields && slot.index < table_.capacityOf(row); ++slot.index) {
            if (std::exchange(state[slot].isTapped, false))
                sink.event({Event::Type::Turned, state[slot].id, {table_.cellOf(slot)}, {table_.cellOf(slot)}});
        }
    }
    sink.endFrame(state);
}

template <class Sink>
bool DuelRules::apply(State& state, Move move, Sink& sink) const {
    const CellOrder order = cellOrderOf(move);
    const auto verb = static_cast<Verb>(order.verb);
    if (verb == Verb::End) {
        if (endIsDeed_) sink.deed(deedOf({}));
        endTurn(state, sink);
        return true;
    }
    const std::optional<Slot> card = table_.slotAt(order.from);
    const std::optional<Slot> target = verb == Verb::Attack ? table_.slotAt(order.to) : card;
    const Play play{verb, card.value_or(Slot()), target.value_or(Slot())};
    if (const std::string_view objection =
            card && target ? table_.objectionTo(state, kPlayer, play) : "there is no tile there";
        !objection.empty()) {
        sink.explain(objection);
        return false;
    }
    sink.deed(deedOf({verb, state[play.card].kind, state[play.target].kind, zoneOf(play.target.row) == kShields}));
    table_.make(state, play, sink);
    return true;
}

template bool DuelRules::apply(State&, Move, SilentSink&) const;
template bool DuelRules::apply(State&, Move, DeedSink&) const;
template bool DuelRules::apply(State&, Move, RecordingSink<State>&) const;

int DuelRules::guess(const State& state) const {
    const auto forceOf = [&](Side side) {
        int force = state.countIn(rowOf(side, kResources)) + state.blowsToBeat(side);
        for (const Card& card : state.rows[rowOf(side, kField)])
            force += card.exists() ? 2 + table_.kinds()[card.kind].power : 0;
        return force;
    };
    return (2 * lowerBound(state)) + forceOf(kOpponent) - forceOf(kPlayer);
}

Scene DuelRules::scene(const State& state) const {
    Scene scene;
    for (Row row = 0; row < kRows; ++row) {
        const bool isFaceDown = isHidden_ && isSecret(row);
        for (Slot slot{row, 0}; slot.index < table_.capacityOf(row); ++slot.index) {
            if (!state[slot].exists()) continue;
            scene.figures.push_back(figureOf(state[slot], isFaceDown ? nullptr : &table_.kinds()[state[slot].kind],
                                             row, table_.cellOf(slot)));
        }
    }
    scene.counters = {
        {"Shields to add", std::max(0, settingOf(level_, kShieldsPerTurn) - state.shieldsAdded)},
        {"Resources to add", std::max(0, settingOf(level_, kResourcesPerTurn) - state.resourcesAdded)}};
    if (state.turnsLeft > 0) scene.counters.push_back({"Turns left", state.turnsLeft});
    return scene;
}

Level DuelRules::position(const State& state) const {
    Level level = level_;
    level.clearActors();
    for (Row row = 0; row < kRows; ++row) {
        for (Slot slot{row, 0}; slot.index < table_.capacityOf(row); ++slot.index) {
            if (state[slot].exists()) level.putOnTop({state[slot].kind, table_.cellOf(slot)});
            level.setMark(kTapped, table_.cellOf(slot), state[slot].isTapped ? kIsTapped : kUntapped);
        }
    }
    setSetting(level, kTurnLimit, state.turnsLeft);
    setSetting(level, kShieldsAdded, state.shieldsAdded);
    setSetting(level, kResourcesAdded, state.resourcesAdded);
    return level;
}

}  // namespace tileproof::duel
