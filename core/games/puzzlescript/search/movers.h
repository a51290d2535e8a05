#pragma once

#include <set>
#include <unordered_set>

#include "core/games/puzzlescript/compile/program.h"

namespace tileproof::puzzlescript {

/// The objects that can be in a cell while their layer has a direction there. Movement belongs to the layer, so an
/// object may also get it from one whose place it takes.
class Movers {
public:
    explicit Movers(const Program& program) : program_(program), objects_(program.sets.none()) {}

    [[nodiscard]] const ObjectBits& objects() const { return objects_; }
    /// Takes in a rule that runs before movement. True if it was new.
    bool learn(const Rule& rule);

private:
    void learnCell(const CellRule& cell, bool isOnlyBracket);
    void learnOverlaps(const Rule& rule);
    [[nodiscard]] const ObjectBits& membersOf(LayerId layer) const {
        return program_.sets.bits(program_.layers[layer]);
    }

    const Program& program_;
    ObjectBits objects_;
    std::unordered_set<const Rule*> learnt_;
    /// If any of the first can move, all of the second can.
    std::set<std::pair<ObjectBits, ObjectBits>> handovers_;
};

}  // namespace tileproof::puzzlescript
