#pragma once

#include <string>
#include <vector>

#include "core/games/skirmish/moves.h"
#include "core/games/skirmish/state.h"

namespace tileproof::skirmish {

class SkirmishRules {
public:
    using State = skirmish::State;

    explicit SkirmishRules(const Level& level);

    template <class Sink>
    State start(Sink& /*sink*/) const {
        return start_;
    }
    /// Appends accepted moves only.
    void listMoves(const State& state, std::vector<Move>& moves) const;
    template <class Sink>
    bool apply(State& state, Move move, Sink& sink) const;

    [[nodiscard]] bool isDead(const State& state) const {
        return state.turnsLeft > 0 && lowerBound(state) > state.turnsLeft;
    }
    /// A turn takes at most one hit point from the enemy, who never gains any.
    [[nodiscard]] int lowerBound(const State& state) const {
        return healthOf(state.enemies) + healthToCome_[state.wave];
    }

    [[nodiscard]] std::size_t packedWords() const { return packedWords_; }
    /// Units are sorted by cell, as their numbers mean nothing to the rules.
    void pack(const State& state, Word* words) const;
    void unpack(const Word* words, State& state) const;

    [[nodiscard]] static std::string moveText(const State& /*state*/, Move move) { return writeMove(move); }
    [[nodiscard]] Scene scene(const State& state) const;
    [[nodiscard]] Level position(const State& state) const;

private:
    /// In bits, but for the counts of units.
    struct Widths {
        int players = 0;
        int enemies = 0;
        unsigned health = 0;
        unsigned bow = 0;
        unsigned wave = 0;
        unsigned heals = 0;
        unsigned turns = 0;
    };

    void measure();
    /// Where a unit may aim an order of a verb that has a target.
    [[nodiscard]] Cells targets(const State& state, const Unit& unit, Verb verb) const;
    /// Why an order is refused; empty if it is not.
    [[nodiscard]] std::string_view objectionTo(const State& state, const Order& order) const;
    template <class Sink>
    void obey(State& state, const Order& order, Sink& sink) const;
    /// The first blow on a `guarded` cell does no harm.
    template <class Sink>
    void runEnemies(State& state, Cells guarded, Sink& sink) const;
    template <class Sink>
    void bringNextWave(State& state, Sink& sink) const;

    Level level_;
    Field field_;
    bool mayDefend_;
    bool isHard_;
    bool waitIsDeed_;
    State start_;
    std::vector<Band> waves_;
    /// For each wave, in those after it.
    std::vector<int> healthToCome_;
    Widths widths_;
    std::size_t packedWords_ = 0;
};

}  // namespace tileproof::skirmish
