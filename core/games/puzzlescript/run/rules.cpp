#include "core/games/puzzlescript/run/rules.h"

#include "core/game/game.h"
#include "core/game/properties.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/levels.h"

namespace tileproof::puzzlescript {

PuzzleRules::PuzzleRules(const Level& level, std::uint32_t seed, Recorder* recorder)
    : level_(level),
      program_(compiledOf(level.game()).program),
      book_(deedBookOf(level.game())),
      watched_(watchedObjects(compiledOf(level.game()), level)),
      grain_(grainOf(level)),
      start_{.situation = {Board(level, program_.objectCount())}} {
    start_.situation.dice.seed(seed);
    Interpreter interpreter(program_, start_.situation, recorder);
    interpreter.saveCheckpoint();
    start_.status = Turns(program_, interpreter).startLevel();
    keep(start_, std::move(interpreter.kept()));
    if (recorder != nullptr) recorder->endMove(start_.situation.board);
}

void PuzzleRules::listMoves(const State& /*state*/, std::vector<Move>& moves) const {
    for (Move move = 0; move < moveCountOf(program_); ++move) moves.push_back(move);
}

void PuzzleRules::play(State& state, Move move, Recorder* recorder) {
    if (move == kUndoMove) return undo(state);
    Interpreter interpreter(program_, state.situation, recorder);
    Turns turns(program_, interpreter);
    if (move == kRestartMove && program_.hasRestart) {
        interpreter.keepForUndo();
        state.status = turns.restartLevel();
    } else if (move == kTickMove) {
        state.status = turns.move({});
    } else if (move < moveCountOf(program_)) {
        state.status = turns.move(movementOf(move));
    }
    keep(state, std::move(interpreter.kept()));
    if (recorder != nullptr) recorder->endMove(state.situation.board);
}

void PuzzleRules::undo(State& state) {
    Board& board = state.situation.board;
    for (bool isDone = !program_.hasUndo; !isDone && state.undo;) {
        const Undo& top = undos_[*state.undo];
        isDone = std::exchange(board, top.board) != top.board;
        state.undo = top.below;
    }
}

void PuzzleRules::keep(State& state, std::vector<Board> boards) {
    for (Board& board : boards) undos_.push_back({std::move(board), std::exchange(state.undo, undos_.size())});
}

Scene PuzzleRules::scene(const State& state) const {
    return level_.game().looks().scene(position(state));
}

Level PuzzleRules::position(const State& state) const {
    Level level = level_;
    setBoard(level, state.situation.board);
    return level;
}

}  // namespace tileproof::puzzlescript
