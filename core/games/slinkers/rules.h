#pragma once

#include <string>
#include <vector>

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
    void listWalks(const State& state, std::vector<Move>& moves, BodyId firstSlinker = 0) const;
    void listToolUses(const State& state, std::vector<Move>& moves) const;
    [[nodiscard]] Deed deedOfToolUse(Move move) const;
    template <class Sink>
    bool apply(State& state, Move move, Sink& sink);

    /// Lets a position come to rest with no move made.
    void settle(State& state, TouchSink& sink);

    [[nodiscard]] const Board& board() const { return setting_.board; }
    [[nodiscard]] const Roster& roster() const { return setting_.roster; }
    [[nodiscard]] Grain grain() const { return grain_; }
    /// The level before it settles.
    [[nodiscard]] const State& drawn() const { return drawn_; }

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
};

}  // namespace tileproof::slinkers
