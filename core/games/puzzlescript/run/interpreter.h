#pragma once

// The plain engine: it runs a program cell by cell, just as it is written. Play uses it, every solution is replayed
// on it, and the tests hold the fast engine to it.

#include <memory>
#include <random>

#include "core/games/puzzlescript/run/board.h"
#include "core/games/puzzlescript/run/matches.h"
#include "core/games/puzzlescript/run/recorder.h"
#include "core/games/puzzlescript/run/turns.h"
#include "core/rules/interruption.h"

namespace tileproof::puzzlescript {

/// What lasts from turn to turn.
struct Situation {
    Board board;
    std::shared_ptr<const Board> checkpoint;
    std::minstd_rand dice;
    /// The line of the first rule that drew a random number.
    std::optional<int> chanceLine;
};

class Interpreter {
public:
    /// It plays on the situation, which must outlive it, as must the recorder if there is one.
    Interpreter(const Program& program, Situation& situation, Recorder* recorder = nullptr);

    // As `Machine` asks.
    Commands runTurn(Input input);
    [[nodiscard]] bool hasChanged() const { return board_ != before_; }
    [[nodiscard]] bool havePlayersStayed() const;
    void rollBack();
    void keepForUndo() { kept_.push_back(before_); }
    [[nodiscard]] bool meetsWinConditions() const;
    void saveCheckpoint() { situation_.checkpoint = std::make_shared<const Board>(board_); }
    void loadCheckpoint() { board_ = *situation_.checkpoint; }
    void setMark() { mark_ = situation_; }
    bool isEndless();

    /// The boards for `undo` to return to, the oldest first.
    std::vector<Board>& kept() { return kept_; }

private:
    void beginTry(Input input);
    void runPhase(const Phase& phase);
    bool runGroup(const Group& group);
    bool runRandomGroup(const Group& group);
    /// Passes on whether the rule changed anything.
    bool record(const Rule& rule, bool hasChanged);
    bool runRule(const Rule& rule, int rigidCode);

    [[nodiscard]] bool mayMatch(const Rule& rule) const;
    /// For each bracket; none at all if one has none.
    std::vector<Matches> findMatches(const Rule& rule);
    void extendMatch(const Rule& rule, const Bracket& bracket, std::size_t segment, Point start, Match match,
                     Matches& found);
    [[nodiscard]] bool matches(const Rule& rule, const Segment& segment, int cell) const;
    [[nodiscard]] bool matches(const CellTest& test, int cell) const;
    [[nodiscard]] bool selects(const Board& board, Selection selection, int cell) const;

    /// Checks one match of each bracket again, and makes the changes.
    bool apply(const Rule& rule, std::span<const Match> tuple, int rigidCode);
    bool change(const CellChange& change, int cell, int line);
    bool hold(const CellChange& change, int cell, int rigidCode);
    std::size_t draw(std::size_t count, int line);

    /// False if a rigid move was blocked, whose group is then banned.
    bool resolveMovements();
    bool tryMove(int cell, LayerId layer);

    [[nodiscard]] std::size_t slotOf(int cell, LayerId layer) const {
        return (cell * program_.layers.size()) + layer;
    }
    [[nodiscard]] int strideOf(Movement direction) const { return board_.cellAt(stepOf(direction)); }

    const Program& program_;
    Situation& situation_;
    Recorder* recorder_;
    Board& board_;
    Board before_;
    /// By slot, which is a layer of a cell.
    std::vector<MovementBits> movements_;
    /// The rigid codes of the groups that answer for some slots.
    std::map<std::size_t, int> holders_;
    std::vector<int> bannedCodes_;
    Commands commands_ = 0;
    /// At least all the objects on the board, and by layer all the movements, to spare most rules a search.
    ObjectBits seenObjects_;
    std::vector<MovementBits> seenMovements_;

    std::vector<Board> kept_;
    std::optional<Situation> mark_;
    int turnsSinceFirstMark_ = 0;
    WorkCounter work_;
};

}  // namespace tileproof::puzzlescript
