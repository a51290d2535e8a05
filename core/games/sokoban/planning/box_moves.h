#pragma once

#include "core/games/sokoban/planning/regions.h"

namespace tileproof::sokoban {

/// Any number of pushes, or of pulls, of one box. So a box goes through a tunnel, or all the way to a goal, at
/// once.
struct BoxMove {
    std::int16_t from = 0;
    /// kNoAddress if the box is taken away.
    std::int16_t to = 0;
    std::int16_t player = 0;
    std::int16_t length = 0;
    /// After it: how many regions there are, and how many free squares the player is shut out of.
    std::int16_t regions = 0;
    std::int16_t shutOut = 0;
};

class BoxMoves {
public:
    /// Boxes go only to squares that are `live`.
    BoxMoves(const Regions& regions, Way way, std::vector<char> live);

    /// Adds the moves of one box of the position that has been surveyed.
    void list(CellAddress box, std::vector<BoxMove>& moves);
    /// The directions of the pushes or pulls of a move, which must be of the box that was listed last.
    [[nodiscard]] std::vector<unsigned> directionsOf(const BoxMove& move) const;
    /// Squares visited so far.
    [[nodiscard]] std::int64_t work() const { return work_; }

private:
    /// Of the depth-first tree of the squares that are joined to the box's, once that is lifted.
    struct Node {
        /// From 1 in the order of the visits; 0 if it has had none.
        std::int16_t order = 0;
        /// The least order that an edge from its subtree leads to.
        std::int16_t low = 0;
        std::int16_t parent = 0;
        std::int16_t size = 0;
        /// The top square of the part of the tree that stays joined whichever one square is blocked.
        std::int16_t block = 0;
        /// How many subtrees a box here would cut off, and the squares in them.
        std::int16_t cuts = 0;
        std::int16_t cutOff = 0;
        std::uint8_t nextSide = 0;
        /// A bit for each side that the player has stood on with the box here.
        std::uint8_t sides = 0;
    };

    /// The box's square, and the side of it that the player is on.
    struct Stance {
        std::int16_t square = 0;
        std::uint8_t side = 0;
        std::int16_t length = 0;
        std::int16_t before = 0;
    };

    [[nodiscard]] bool isFree(CellAddress square) const {
        return regions_.at(square) != Regions::kSolid || square == box_;
    }
    /// Where the box would go, or kNoAddress.
    [[nodiscard]] CellAddress stepFrom(CellAddress square, unsigned side) const;
    void growTree();
    /// With a box on a square, the player can walk between two of its sides if their blocks are the same.
    [[nodiscard]] int blockOf(CellAddress square, unsigned side) const;
    /// Gives the squares that the player can then reach.
    int enter(const Stance& stance);

    const Regions& regions_;
    Way way_;
    std::vector<char> live_;
    CellAddress box_ = 0;
    std::vector<Node> nodes_;
    std::vector<std::int16_t> visited_;
    std::vector<Stance> stances_;
    std::int64_t work_ = 0;
};

}  // namespace tileproof::sokoban
