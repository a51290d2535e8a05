#pragma once

// The cards in play, what never changes in a level, and the plays that both sides make.

#include <algorithm>
#include <span>

#include "core/games/duel/catalogue.h"
#include "core/rules/rules.h"

namespace tileproof::duel {

/// What a level says of a card.
struct Kind {
    std::string name;
    int faction = 0;
    int cost = 0;
    int power = 0;
    int needs = 1;
};

std::vector<Kind> kindsOf(const Level& level);

/// A place among the kinds. It is narrower than an ActorType, to keep states small.
using KindId = std::uint8_t;

struct Card {
    static constexpr KindId kNone = 0xFF;

    KindId kind = kNone;
    /// A resource that is used is tapped.
    bool isTapped = false;
    /// Its figure, which means nothing to the rules.
    std::uint8_t id = 0;

    [[nodiscard]] bool exists() const { return kind != kNone; }
    [[nodiscard]] bool isReady() const { return exists() && !isTapped; }
};

struct Slot {
    Row row = 0;
    int index = 0;
};

struct State {
    std::array<std::array<Card, kMaxCapacity>, kRows> rows;
    /// In this turn, by the side that is playing it.
    std::uint8_t shieldsAdded = 0;
    std::uint8_t resourcesAdded = 0;
    /// 0 if there is no limit.
    std::uint16_t turnsLeft = 0;
    Status status = Status::Playing;

    Card& operator[](Slot slot) { return rows[slot.row][slot.index]; }
    const Card& operator[](Slot slot) const { return rows[slot.row][slot.index]; }
    [[nodiscard]] int countIn(Row row) const {
        return static_cast<int>(std::ranges::count_if(rows[row], &Card::exists));
    }
    [[nodiscard]] int readyIn(Row row) const {
        return static_cast<int>(std::ranges::count_if(rows[row], &Card::isReady));
    }
    /// The attacks that would leave a side without shields.
    [[nodiscard]] int blowsToBeat(int side) const {
        return countIn(rowOf(side, kShields)) + readyIn(rowOf(side, kShields));
    }
};

enum class Verb : std::uint8_t { End, Summon, Shield, Resource, Attack };

struct Play {
    Verb verb = Verb::End;
    Slot card;
    /// Of an attack.
    Slot target;
};

class Table {
public:
    /// The level must be playable.
    explicit Table(const Level& level);

    [[nodiscard]] const std::vector<Kind>& kinds() const { return kinds_; }
    [[nodiscard]] int capacityOf(Row row) const { return static_cast<int>(tiles_[row].size()); }
    [[nodiscard]] Point cellOf(Slot slot) const { return tiles_[slot.row][slot.index]; }
    [[nodiscard]] std::optional<Slot> slotAt(Point cell) const {
        return slots_.size().contains(cell) ? slots_[cell] : std::nullopt;
    }

    /// Whether a side's resources would pay for a card, if none were used.
    [[nodiscard]] bool couldAfford(const State& state, int side, const Kind& kind) const;
    /// Why a play other than End is refused; empty if it is not.
    [[nodiscard]] std::string_view objectionTo(const State& state, int side, const Play& play) const;
    template <class Sink>
    void make(State& state, const Play& play, Sink& sink) const;

private:
    [[nodiscard]] std::optional<Slot> roomIn(const State& state, Row row) const;
    [[nodiscard]] std::string_view objectionToSummon(const State& state, int side, const Kind& kind) const;
    /// A card that finds no room leaves the game.
    template <class Sink>
    void carry(State& state, Slot from, Row row, Sink& sink) const;
    template <class Sink>
    void attack(State& state, const Play& play, Sink& sink) const;
    template <class Sink>
    void tell(const State& state, Event::Type type, Slot slot, Sink& sink) const;

    std::vector<Kind> kinds_;
    std::array<std::vector<Point>, kRows> tiles_;
    Grid<std::optional<Slot>> slots_;
    int shieldsPerTurn_;
    int resourcesPerTurn_;
};

}  // namespace tileproof::duel
