#include "core/games/puzzlescript/run/recorder.h"

#include <algorithm>
#include <utility>

namespace tileproof::puzzlescript {
namespace {

std::size_t mostBoardsLike(const Board& board) {
    constexpr int kMostCells = 500'000;
    return std::clamp(kMostCells / board.cells(), 2, 500);
}

}  // namespace

void Recorder::beginTurn(const Board& board) {
    endMove(board);
    if (turns_.size() == mostBoardsLike(board)) turns_.pop_back();
    turns_.push_back({.created = ObjectBits(), .destroyed = ObjectBits(), .after = board});
}

void Recorder::beginTry() {
    TurnRecord& turn = turns_.back();
    turn.lines.clear();
    turn.movers.clear();
    turn.created = turn.destroyed = program_.sets.none();
    turn.isTakenBack = false;
}

void Recorder::noteChange(int cell, std::span<const Word> before, std::span<const Word> after) {
    TurnRecord& turn = turns_.back();
    for (std::size_t word = 0; word < before.size(); ++word) {
        forEachBit(before[word] ^ after[word], word, [&](std::size_t object) {
            (hasBit(after.data(), object) ? turn.created : turn.destroyed).add(static_cast<ObjectId>(object));
        });
    }
    changedCells_.insert(cell);
}

void Recorder::noteFiring(int line, const Board& board, std::span<const MovementBits> movements) {
    std::set<int> cells = std::exchange(changedCells_, {});
    // The rules that pass the input on have no line.
    if (line == 0) return;
    firedLines_.insert(line);
    std::vector<int>& lines = turns_.back().lines;
    const bool goesOn = !lines.empty() && !firings_.empty() && firings_.back().line == line;
    if (std::ranges::count(lines, line) == 0) lines.push_back(line);
    if (!keepsFirings_ || firings_.size() == mostBoardsLike(board)) return;

    if (goesOn) {
        cells.merge(firings_.back().changedCells);
        firings_.pop_back();
    }
    Firing firing{line, std::move(cells), board};
    const std::size_t layers = program_.layers.size();
    for (std::size_t slot = 0; slot < movements.size(); ++slot) {
        if (movements[slot] == 0) continue;
        addMovers(board, {.cell = static_cast<int>(slot / layers), .movement = movementIn(movements[slot])},
                  static_cast<LayerId>(slot % layers), firing.movers);
    }
    firings_.push_back(std::move(firing));
}

void Recorder::noteMover(const Board& board, int cell, LayerId layer, Movement movement, bool isBlocked) {
    addMovers(board, {cell, 0, movement, isBlocked}, layer, turns_.back().movers);
}

void Recorder::endMove(const Board& board) {
    if (!turns_.empty()) turns_.back().after = board;
}

void Recorder::addMovers(const Board& board, Mover mover, LayerId layer, std::vector<Mover>& movers) const {
    board.forEachObjectAt(mover.cell, [&](ObjectId object) {
        mover.object = object;
        if (program_.layerOf[object] == layer) movers.push_back(mover);
    });
}

}  // namespace tileproof::puzzlescript
