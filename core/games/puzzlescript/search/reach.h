#pragma once

// What can ever happen in one level. It is worked out by running the rules on all boards at once: each object has
// the cells that may hold it and those that always do, which grow and shrink until no rule changes them. That is
// only ever too cautious, so what it rules out cannot happen.

#include "core/games/puzzlescript/compile/program.h"
#include "core/games/puzzlescript/run/board.h"
#include "core/games/puzzlescript/search/cells.h"
#include "core/games/puzzlescript/search/movers.h"
#include "core/rules/interruption.h"

namespace tileproof::puzzlescript {

/// A plane is the cells that hold one object, or in which one layer has one movement. An object's is its ObjectId.
using PlaneId = std::uint32_t;

class Reach {
public:
    /// Play may go on from any of the boards.
    Reach(const Program& program, std::span<const Board* const> boards);

    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int strideOf(Movement direction) const {
        return (stepOf(direction).x * size_.height) + stepOf(direction).y;
    }
    [[nodiscard]] std::size_t planeCount() const { return may_.size(); }
    [[nodiscard]] bool isOfObject(PlaneId plane) const { return plane < program_.objectCount(); }
    [[nodiscard]] PlaneId planeOf(LayerId layer, Movement movement) const {
        return static_cast<PlaneId>(program_.objectCount() + (layer * kMovements.size()) +
                                    static_cast<int>(movement));
    }
    [[nodiscard]] LayerId layerOf(PlaneId plane) const {
        return isOfObject(plane) ? program_.layerOf[plane]
                                 : static_cast<LayerId>((plane - program_.objectCount()) / kMovements.size());
    }

    [[nodiscard]] const Cells& may(PlaneId plane) const { return may_[plane]; }
    [[nodiscard]] const Cells& must(PlaneId plane) const { return must_[plane]; }
    [[nodiscard]] bool isPossible(PlaneId plane) const { return isPossible_[plane] != 0; }
    [[nodiscard]] int countAtStart(PlaneId plane) const { return countsAtStart_[plane]; }
    [[nodiscard]] bool canChange(PlaneId plane) const { return may_[plane] != must_[plane]; }
    /// Whether a cell may hold two objects of the layer, which takes a rule with an error.
    [[nodiscard]] bool isCrowded(LayerId layer) const { return isCrowded_[layer] != 0; }
    /// The commands of the rules that can match.
    [[nodiscard]] Commands commands() const { return commands_; }

    /// The cells from which so many cells in a direction are all on the board.
    const Cells& cellsWithRoom(Movement direction, std::size_t length);
    /// For each of a rule's segments in turn, where it may match. Empty if the rule cannot. The next call spoils
    /// it.
    std::span<const Cells> startsOf(const Rule& rule);

private:
    void startFrom(std::span<const Board* const> boards);
    void settleInputs();
    void run(const Rule& rule, bool isEarly);
    void narrow(Cells& starts, const CellTest& test, int offset);
    void change(const CellChange& change, const Cells& starts, int offset, bool isEarly);
    void spreadMovement(LayerId layer);
    void allow(PlaneId plane, const Cells& cells, int offset);
    void release(PlaneId plane, const Cells& cells, int offset);

    const Program& program_;
    Size size_;
    std::vector<Cells> may_;
    std::vector<Cells> must_;
    std::vector<char> isPossible_;
    std::vector<int> countsAtStart_;
    std::vector<char> isCrowded_;
    Movers movers_;
    Commands commands_ = 0;

    std::map<std::pair<Movement, std::size_t>, Cells> rooms_;
    std::vector<Cells> starts_;
    Cells scratch_;
    std::size_t changes_ = 0;
    /// Words read so far. Past a limit, a plane that still changes is given up on, so that huge levels end soon.
    std::size_t effort_ = 0;
    WorkCounter work_;
};

}  // namespace tileproof::puzzlescript
