#pragma once

#include "core/game/orders.h"
#include "core/games/duel/table.h"

namespace tileproof::duel {

inline constexpr std::array<VerbSpelling, 5> kSpellings{{{"end", 0, "end"},
                                                         {"summon", 1, "summon@2,7"},
                                                         {"shield", 1, "shield@2,7"},
                                                         {"resource", 1, "resource@2,7"},
                                                         {"attack", 2, "attack@0,4:1,2"}}};

/// A deed is known by its cards, not by where they lie.
struct Act {
    Verb verb = Verb::End;
    KindId card = 0;
    KindId target = 0;
    bool isOnShield = false;
};

constexpr Deed deedOf(Act act) {
    return static_cast<Deed>(act.verb) << 17U | (act.isOnShield ? 1U << 16U : 0) | Deed{act.card} << 8U |
           act.target;
}

constexpr Act actOf(Deed deed) {
    return {static_cast<Verb>(deed >> 17U), static_cast<KindId>(deed >> 8U), static_cast<KindId>(deed),
            (deed >> 16U & 1U) != 0};
}

class DuelRules {
public:
    using State = duel::State;

    explicit DuelRules(const Level& level);

    template <class Sink>
    State start(Sink& /*sink*/) const {
        return start_;
    }
    /// Appends accepted moves only.
    void listMoves(const State& state, std::vector<Move>& moves) const;
    template <class Sink>
    bool apply(State& state, Move move, Sink& sink) const;

    /// In the last turn each unit attacks once at most.
    [[nodiscard]] bool isDead(const State& state) const {
        const int attackers = state.countIn(rowOf(kPlayer, kHand)) + state.readyIn(rowOf(kPlayer, kField));
        return state.turnsLeft == 1 && attackers < lowerBound(state);
    }
    [[nodiscard]] static int lowerBound(const State& state) { return std::max(1, state.blowsToBeat(kOpponent)); }
    [[nodiscard]] int guess(const State& state) const;

    [[nodiscard]] std::size_t packedWords() const { return packedWords_; }
    /// Rows are sorted, and resources known by faction alone, as the rules tell no more.
    void pack(const State& state, Word* words) const;
    void unpack(const Word* words, State& state) const;

    [[nodiscard]] static std::string moveText(const State& /*state*/, Move move) {
        return writeOrder(cellOrderOf(move), kSpellings);
    }
    [[nodiscard]] Scene scene(const State& state) const;
    [[nodiscard]] Level position(const State& state) const;

    [[nodiscard]] const Table& table() const { return table_; }
    [[nodiscard]] Move moveOf(const Play& play) const;

private:
    void measure();
    template <class Sink>
    void endTurn(State& state, Sink& sink) const;

    Level level_;
    Table table_;
    bool isHidden_;
    bool endIsDeed_;
    State start_;
    /// For each kind, the first of its faction.
    std::vector<KindId> asResource_;
    unsigned cardBits_ = 0;
    std::size_t packedWords_ = 0;
};

}  // namespace tileproof::duel
