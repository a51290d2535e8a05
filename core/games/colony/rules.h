#pragma once

#include "core/game/orders.h"
#include "core/games/colony/commander.h"

namespace tileproof::colony {

inline constexpr std::array<VerbSpelling, 3> kSpellings{
    {{"wait", 0, "wait"}, {"gather", 1, "gather@3,4"}, {"spread", 1, "spread@3,4"}}};

/// A deed has its move's code.
constexpr Move moveOf(Action action) {
    return codeOf({static_cast<int>(action.verb), action.verb == Verb::Wait ? Point() : pointOf(action.cell)});
}

class ColonyRules {
public:
    using State = colony::State;

    explicit ColonyRules(const Level& level);

    template <class Sink>
    State start(Sink& /*sink*/) const {
        return start_;
    }
    /// Appends accepted moves only, Wait first.
    void listMoves(const State& state, std::vector<Move>& moves) const;
    template <class Sink>
    bool apply(State& state, Move move, Sink& sink) const;

    [[nodiscard]] bool isDead(const State& state) const {
        return lowerBound(state) > (state.turnsLeft > 0 ? state.turnsLeft : kUnreachable - 1);
    }
    /// A turn brings the player at most one step nearer the enemy's hive.
    [[nodiscard]] int lowerBound(const State& state) const;
    [[nodiscard]] int guess(const State& state) const;

    [[nodiscard]] std::size_t packedWords() const { return packedWords_; }
    void pack(const State& state, Word* words) const;
    void unpack(const Word* words, State& state) const;

    [[nodiscard]] static std::string moveText(const State& /*state*/, Move move) {
        return writeOrder(cellOrderOf(move), kSpellings);
    }
    [[nodiscard]] Scene scene(const State& state) const;
    [[nodiscard]] Level position(const State& state) const;

private:
    void measure();
    template <class Sink>
    void act(State& state, int side, Action action, Sink& sink) const;
    template <class Sink>
    void sweep(State& state, Sink& sink) const;

    Level level_;
    Land land_;
    Commander enemy_;
    Distances toEnemyHive_;
    int tilesPerFrame_;
    bool waitIsDeed_;
    State start_;
    /// The cells that can ever hold food.
    std::vector<Cell> larders_;
    std::size_t packedWords_ = 0;
};

}  // namespace tileproof::colony
