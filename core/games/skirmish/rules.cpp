#include "core/games/skirmish/rules.h"

#include <algorithm>
#include <bit>

#include "core/game/properties.h"
#include "core/game/settings.h"
#include "core/games/skirmish/enemy.h"
#include "core/games/skirmish/looks.h"

namespace tileproof::skirmish {
namespace {

using Type = Event::Type;

constexpr std::array kAimedVerbs{Verb::Attack, Verb::Heal, Verb::Walk};

CellId firstOf(Cells cells) {
    return static_cast<CellId>(std::countr_zero(cells));
}

Band bandOf(const Level& level, int number) {
    Band band;
    std::size_t slot = 0;
    for (const Actor& actor : level.actors()) {
        if (const Recruit recruit = recruitOf(actor.type); recruit.band == number)
            band.at(slot++) = {idOf(actor.cell), static_cast<std::uint8_t>(recruit.health), recruit.hasBow};
    }
    return band;
}

template <class Sink>
void report(Sink& sink, Type type, int figure, CellId from, CellId to) {
    if constexpr (Sink::kRecords) sink.event({type, figure, {pointOf(from)}, {pointOf(to)}});
}

template <class Sink>
void strike(const Unit& attacker, int attackerFigure, Unit& victim, int victimFigure, bool isParried, Sink& sink) {
    if (!isParried) --victim.health;
    const Type harm = victim.isAlive() ? Type::Hurt : Type::Slain;
    report(sink, attacker.hasBow ? Type::Shot : Type::Struck, attackerFigure, attacker.cell, victim.cell);
    report(sink, isParried ? Type::Guarded : harm, victimFigure, victim.cell, victim.cell);
}

}  // namespace

SkirmishRules::SkirmishRules(const Level& level)
    : level_(level),
      field_(level),
      mayDefend_(settingOf(level, kDefend) != 0),
      isHard_(settingOf(level, kDifficulty) != 0),
      waitIsDeed_(grainOf(level) == Grain::Steps) {
    for (int wave = 1; wave <= kMaxWaves; ++wave) {
        const Band band = bandOf(level, wave);
        if (healthOf(band) == 0) continue;
        for (int& health : healthToCome_) health += healthOf(band);
        healthToCome_.push_back(0);
        waves_.push_back(band);
    }
    start_ = {bandOf(level, kPlayerBand), waves_.front(), 0, static_cast<std::uint8_t>(settingOf(level, kHeals)),
              static_cast<std::uint16_t>(settingOf(level, kTurnLimit))};
    measure();
}

Cells SkirmishRules::targets(const State& state, const Unit& unit, Verb verb) const {
    if (verb == Verb::Attack) return field_.reach(unit.cell, unit.hasBow) & cellsOf(state.enemies);
    Cells cells = 0;
    if (verb == Verb::Heal) {
        for (const Unit& other : state.players)
            cells |= state.heals > 0 && other.isAlive() && other.health < kMaxHealth ? only(other.cell) : 0;
        return cells & field_.beside(unit.cell);
    }
    const Cells taken = state.taken();
    for (const CellId step : field_.steps(unit.cell))
        cells |= has(taken, step) ? 0 : only(step) | field_.beside(step);
    return cells & ~taken;
}

void SkirmishRules::listMoves(const State& state, std::vector<Move>& moves) const {
    for (const Unit& unit : state.players) {
        if (!unit.isAlive()) continue;
        for (const Verb verb : kAimedVerbs) {
            for (Cells rest = targets(state, unit, verb); rest != 0; rest &= rest - 1)
                moves.push_back(moveOf({verb, pointOf(unit.cell), pointOf(firstOf(rest))}));
        }
        if (mayDefend_) moves.push_back(moveOf({Verb::Defend, pointOf(unit.cell)}));
    }
    moves.push_back(moveOf({}));
}

std::string_view SkirmishRules::objectionTo(const State& state, const Order& order) const {
    if (order.verb == Verb::Wait) return {};
    if (!level_.size().contains(order.from) || !level_.size().contains(order.to))
        return "that cell is off the board";
    const auto slot = slotAt(state.players, idOf(order.from));
    if (!slot) return "no unit of the player's stands there";
    if (order.verb == Verb::Defend) return mayDefend_ ? "" : "this level does not allow defending";
    if (has(targets(state, state.players[*slot], order.verb), idOf(order.to))) return {};
    if (order.verb == Verb::Walk) return "a unit goes one or two steps, through free open cells";
    if (order.verb == Verb::Attack) return "there is no enemy there within the unit's reach";
    return state.heals == 0 ? "there is no heal left" : "a heal needs an adjacent friend with under 9 hit points";
}

template <class Sink>
bool SkirmishRules::apply(State& state, Move move, Sink& sink) const {
    const Order order = orderOf(move);
    if (const std::string_view reason = objectionTo(state, order); !reason.empty()) {
        sink.explain(reason);
        return false;
    }
    if (order.verb != Verb::Wait || waitIsDeed_) sink.deed(move);
    obey(state, order, sink);
    sink.endFrame(state);

    if (healthOf(state.enemies) > 0) {
        runEnemies(state, order.verb == Verb::Defend ? only(idOf(order.from)) : 0, sink);
    } else if (state.wave + 1 < std::ssize(waves_)) {
        bringNextWave(state, sink);
    } else {
        state.status = Status::Won;
    }
    if (state.turnsLeft > 0 && --state.turnsLeft == 0 && state.status == Status::Playing) {
        sink.explain("the turns ran out");
        state.status = Status::Lost;
    }
    return true;
}

template <class Sink>
void SkirmishRules::obey(State& state, const Order& order, Sink& sink) const {
    if (order.verb == Verb::Wait) return;
    const CellId to = idOf(order.to);
    const int slot = slotAt(state.players, idOf(order.from)).value_or(0);
    Unit& unit = state.players[slot];
    if (order.verb == Verb::Defend) {
        report(sink, Type::Guarded, slot, unit.cell, unit.cell);
    } else if (order.verb == Verb::Attack) {
        const int victim = slotAt(state.enemies, to).value_or(0);
        strike(unit, slot, state.enemies[victim], kFirstEnemyFigure + victim, false, sink);
    } else if (order.verb == Verb::Heal) {
        const int patient = slotAt(state.players, to).value_or(0);
        std::uint8_t& health = state.players[patient].health;
        health = static_cast<std::uint8_t>(std::min(health + kHealing, kMaxHealth));
        --state.heals;
        report(sink, Type::Healed, patient, to, to);
    } else {
        if (Sink::kRecords && !has(field_.beside(unit.cell), to)) {
            const CellId corner = firstOf(field_.beside(unit.cell) & field_.beside(to) & ~state.taken());
            report(sink, Type::Stepped, slot, std::exchange(unit.cell, corner), corner);
        }
        report(sink, Type::Stepped, slot, std::exchange(unit.cell, to), to);
    }
}

template <class Sink>
void SkirmishRules::runEnemies(State& state, Cells guarded, Sink& sink) const {
    // One that has yet to act is still where the phase found it, and nobody else can be there.
    for (Cells waiting = cellsOf(state.enemies); waiting != 0; waiting &= waiting - 1) {
        const int slot = slotAt(state.enemies, firstOf(waiting)).value_or(0);
        Unit& enemy = state.enemies[slot];
        const auto [victim, step] = intentOf(field_, state, enemy, isHard_);
        if (step) report(sink, Type::Stepped, kFirstEnemyFigure + slot, std::exchange(enemy.cell, *step), *step);
        if (victim) {
            Unit& unit = state.players[*victim];
            strike(enemy, kFirstEnemyFigure + slot, unit, *victim, has(guarded, unit.cell), sink);
            guarded &= ~only(unit.cell);
        }
        sink.endFrame(state);
        if (healthOf(state.players) == 0) {
            sink.explain("the last of the player's units has fallen");
            state.status = Status::Lost;
            return;
        }
    }
}

template <class Sink>
void SkirmishRules::bringNextWave(State& state, Sink& sink) const {
    const Band& wave = waves_[++state.wave];
    for (int slot = 0; slot < kMaxUnits && wave[slot].isAlive(); ++slot) {
        Unit unit = wave[slot];
        // A playable level has room for each wave.
        const Cells free = field_.open() & ~state.taken();
        unit.cell = static_cast<CellId>((unit.cell + std::countr_zero(std::rotr(free, unit.cell))) % kCellCount);
        state.enemies[slot] = unit;
        report(sink, Type::Placed, kFirstEnemyFigure + slot, unit.cell, unit.cell);
    }
    sink.endFrame(state);
}

Scene SkirmishRules::scene(const State& state) const {
    return sceneOf(level_.game().spec(), state, std::span(waves_).subspan(state.wave + 1U));
}

Level SkirmishRules::position(const State& state) const {
    Level level = level_;
    level.clearActors();
    const auto place = [&](const Band& band, int number) {
        for (const Unit& unit : band) {
            if (unit.isAlive()) level.putOnTop({typeOf({number, unit.hasBow, unit.health}), pointOf(unit.cell)});
        }
    };
    place(state.players, kPlayerBand);
    place(state.enemies, 1);
    for (int wave = state.wave + 1; wave < std::ssize(waves_); ++wave) place(waves_[wave], 1 + wave - state.wave);
    setSetting(level, kTurnLimit, state.turnsLeft);
    setSetting(level, kHeals, state.heals);
    return level;
}

template bool SkirmishRules::apply(State&, Move, SilentSink&) const;
template bool SkirmishRules::apply(State&, Move, DeedSink&) const;
template bool SkirmishRules::apply(State&, Move, RecordingSink<State>&) const;

}  // namespace tileproof::skirmish
