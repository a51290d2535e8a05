#include "core/games/duel/policy.h"

#include <tuple>

namespace tileproof::duel {
namespace {

class Policy {
public:
    Policy(const Table& table, const State& state, int side) : table_(table), state_(state), side_(side) {}

    [[nodiscard]] Play choose() const {
        for (const auto step : {&Policy::addResource, &Policy::summon, &Policy::addShield, &Policy::attack}) {
            if (const std::optional<Play> play = (this->*step)()) return *play;
        }
        return {};
    }

private:
    enum Preference : std::int8_t { Weakest = -1, Strongest = 1 };

    [[nodiscard]] const Kind& kindAt(Slot slot) const { return table_.kinds()[state_[slot].kind]; }

    /// Among equal powers the card defined first, and of its copies a tapped one.
    template <class Fits>
    [[nodiscard]] std::optional<Slot> pick(Preference preference, Row row, Fits fits) const {
        const auto rank = [&](Slot slot) {
            return std::tuple(preference * kindAt(slot).power, -state_[slot].kind, state_[slot].isTapped);
        };
        std::optional<Slot> best;
        for (Slot slot{row, 0}; slot.index < table_.capacityOf(row); ++slot.index) {
            if (state_[slot].exists() && fits(slot) && (!best || rank(slot) > rank(*best))) best = slot;
        }
        return best;
    }

    [[nodiscard]] std::optional<Play> fromHand(Preference preference, Verb verb) const {
        const auto card = pick(preference, rowOf(side_, kHand),
                               [&](Slot slot) { return table_.objectionTo(state_, side_, {verb, slot}).empty(); });
        return card ? std::optional<Play>({verb, *card}) : std::nullopt;
    }

    [[nodiscard]] std::optional<Play> addResource() const {
        const auto isDear = [this](Slot slot) { return !table_.couldAfford(state_, side_, kindAt(slot)); };
        if (state_.countIn(rowOf(side_, kHand)) < 2 || !pick(Weakest, rowOf(side_, kHand), isDear))
            return std::nullopt;
        return fromHand(Weakest, Verb::Resource);
    }

    [[nodiscard]] std::optional<Play> summon() const { return fromHand(Strongest, Verb::Summon); }

    [[nodiscard]] std::optional<Play> addShield() const {
        if (state_.blowsToBeat(side_) > state_.countIn(rowOf(1 - side_, kField))) return std::nullopt;
        return fromHand(Weakest, Verb::Shield);
    }

    [[nodiscard]] std::optional<Play> attack() const {
        const auto unit =
            pick(Strongest, rowOf(side_, kField), [this](Slot slot) { return !state_[slot].isTapped; });
        if (!unit) return std::nullopt;
        const auto any = [](Slot) { return true; };
        const Row shields = rowOf(1 - side_, kShields);
        const Row field = rowOf(1 - side_, kField);
        std::optional<Slot> target;
        if (state_.readyIn(unit->row) < state_.blowsToBeat(1 - side_))
            target = pick(Strongest, field, [&](Slot slot) { return kindAt(slot).power < kindAt(*unit).power; });
        if (!target) target = pick(Weakest, shields, [this](Slot slot) { return state_[slot].isTapped; });
        if (!target) target = pick(Weakest, shields, any);
        if (!target) target = pick(Weakest, field, any);
        return target ? std::optional<Play>({Verb::Attack, *unit, *target}) : std::nullopt;
    }

    const Table& table_;
    const State& state_;
    int side_;
};

}  // namespace

Play nextPlay(const Table& table, const State& state, int side) {
    return Policy(table, state, side).choose();
}

}  // namespace tileproof::duel
