#pragma once

#include "core/games/sokoban/floor.h"

namespace tileproof::sokoban {

/// The fewest pushes, or pulls, that take each box to an end of its own if no box is ever in another's way.
/// A move takes one box one square, so it lowers this by at most 1, and it is a bound.
class Matching {
public:
    Matching(const Floor& floor, std::span<const CellAddress> ends, Way way);

    /// The size of its table of distances.
    static std::size_t bytesFor(const Floor& floor, std::size_t ends);

    /// Space::kHopeless if the boxes cannot all have one.
    int costOf(const Word* boxes);

private:
    /// Gives one more box an end, along the cheapest chain of swaps (the Hungarian method). False if there is none.
    bool assign(int box);

    const Floor& floor_;
    int ends_;
    /// With many ends a matching is too slow, and each box takes its nearest.
    bool isMatched_;
    /// For each address, the distance to each end, or else to the nearest.
    std::vector<int> distances_;

    std::vector<const int*> rows_;
    std::vector<int> boxPrices_;
    std::vector<int> endPrices_;
    std::vector<int> owners_;
    std::vector<int> slack_;
    std::vector<int> cameFrom_;
    std::vector<char> isVisited_;
};

}  // namespace tileproof::sokoban
