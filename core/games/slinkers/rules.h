#pragma once

#include <string>
#include <vector>

#include "core/games/slinkers/packing.h"
#include "core/games/slinkers/world.h"

namespace tileproof::slinkers {

/// The player's moves, on top of the World's rules.
class SlinkersRules {
public:
    using State = slinkers::State;

    explicit SlinkersRules(const Level& level);

    /// Whether a level comes to rest as it starts.
    static bool settlesAtStart(const Level& level);

    template <class Sink>
    State start(Sink& sink);
    void listMoves(const State& state, std::vector<Move>& moves) const;
    template <class Sink>
    bool apply(State& state, Move move, Sink& sink);

    [[nodiscard]] bool isDead(const State& state, Move move) const;
    [[nodiscard]] int lowerBound(const State& state) const;

    [[nodiscard]] std::size_t packedWords() const { return packing_.words(); }
    void pack(const State& state, Word* words) { packing_.pack(state, words); }
    void unpack(const Word* words, State& state) { packing_.unpack(words, state); }

    [[nodiscard]] std::string moveText(const State& state, Move move) const;
    [[nodiscard]] Scene scene(const State& state) const;
    [[nodiscard]] Level position(const State& state) const;

private:
    template <class Sink>
    bool applyWalk(World<Sink>& world, const State& state, Move move, Sink& sink) const;
    template <class Sink>
    bool applyTool(World<Sink>& world, State& state, Move move, Sink& sink) const;

    Level level_;
    Grain grain_;
    Setting setting_;
    State drawn_;
    Packing packing_;
    std::vector<int> flagDistances_;
};

}  // namespace tileproof::slinkers
