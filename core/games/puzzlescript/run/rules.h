#pragma once

#include <deque>

#include "core/games/puzzlescript/run/deeds.h"
#include "core/games/puzzlescript/run/interpreter.h"
#include "core/games/puzzlescript/run/moves.h"

namespace tileproof::puzzlescript {

/// A level in play, on the plain engine.
class PuzzleRules {
public:
    struct State {
        Status status = Status::Playing;
        Situation situation;
        /// The top of its boards for `undo`, in the rules' store.
        std::optional<std::size_t> undo;
    };

    /// The recorder, if there is one, hears the opening turn.
    explicit PuzzleRules(const Level& level, std::uint32_t seed = 1, Recorder* recorder = nullptr);

    template <class Sink>
    State start(Sink& sink) {
        explain(start_, sink);
        return start_;
    }

    void listMoves(const State& state, std::vector<Move>& moves) const;

    /// No move is refused.
    template <class Sink>
    bool apply(State& state, Move move, Sink& sink, Recorder* recorder = nullptr) {
        const Board before = state.situation.board;
        play(state, move, recorder);
        for (const DeedFacts& facts :
             deedsBetween(before, state.situation.board, start_.situation.board, watched_, grain_))
            sink.deed(book_.codeOf(facts));
        explain(state, sink);
        return true;
    }

    [[nodiscard]] static std::string moveText(const State& /*state*/, Move move) {
        return std::string(kMoveNames[move]);
    }
    [[nodiscard]] Scene scene(const State& state) const;
    [[nodiscard]] Level position(const State& state) const;

private:
    struct Undo {
        Board board;
        std::optional<std::size_t> below;
    };

    template <class Sink>
    static void explain(const State& state, Sink& sink) {
        if (state.status == Status::Lost) sink.explain("its 'again' turns never end");
    }

    void play(State& state, Move move, Recorder* recorder);
    void undo(State& state);
    void keep(State& state, std::vector<Board> boards);

    Level level_;
    const Program& program_;
    DeedBook& book_;
    std::vector<ObjectId> watched_;
    Grain grain_;
    State start_;
    std::deque<Undo> undos_;
};

}  // namespace tileproof::puzzlescript
