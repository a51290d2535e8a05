#pragma once

// What happened within one move, turn by turn, for showing it.

#include <set>

#include "core/games/puzzlescript/compile/program.h"
#include "core/games/puzzlescript/run/board.h"

namespace tileproof::puzzlescript {

/// An object that is about to move, or to act.
struct Mover {
    int cell = 0;
    ObjectId object = 0;
    Movement movement = Movement::Up;
    bool isBlocked = false;
};

/// A line of rules firing, once or several times in a row, and how things stand after it.
struct Firing {
    int line = 0;
    std::set<int> changedCells;
    Board board;
    std::vector<Mover> movers;
};

struct TurnRecord {
    /// Each line that fired, once, in the order in which they first did.
    std::vector<int> lines;
    std::vector<Mover> movers;
    ObjectBits created;
    ObjectBits destroyed;
    Commands commands = 0;
    bool isTakenBack = false;
    Board after;
};

/// The plain engine tells it what it does. A very long move loses its middle turns, and its last firings.
class Recorder {
public:
    Recorder(const Program& program, bool keepsFirings) : program_(program), keepsFirings_(keepsFirings) {}

    void beginTurn(const Board& board);
    /// A blocked rigid move starts the turn again.
    void beginTry();
    void noteChange(int cell, std::span<const Word> before, std::span<const Word> after);
    /// `movements` are by cell, and then by layer.
    void noteFiring(int line, const Board& board, std::span<const MovementBits> movements);
    /// Before the board changes.
    void noteMover(const Board& board, int cell, LayerId layer, Movement movement, bool isBlocked);
    void endTurn(Commands commands) { turns_.back().commands = commands; }
    void takeBack() { turns_.back().isTakenBack = true; }
    void endMove(const Board& board);

    [[nodiscard]] const std::vector<TurnRecord>& turns() const { return turns_; }
    [[nodiscard]] const std::vector<Firing>& firings() const { return firings_; }
    /// In the whole move, however long.
    [[nodiscard]] const std::set<int>& firedLines() const { return firedLines_; }

private:
    void addMovers(const Board& board, Mover mover, LayerId layer, std::vector<Mover>& movers) const;

    const Program& program_;
    bool keepsFirings_;
    std::vector<TurnRecord> turns_;
    std::vector<Firing> firings_;
    std::set<int> firedLines_;
    /// Since the last firing.
    std::set<int> changedCells_;
};

}  // namespace tileproof::puzzlescript
