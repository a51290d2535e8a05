#pragma once

#include <map>

#include "solver/engine/shards.h"

namespace tileproof::solver {

/// One position of a search.
struct PositionId {
    RowId row = kNoRow;
    int offset = 0;

    auto operator<=>(const PositionId&) const = default;
};

/// The last move of a shortest path to a position, if that move is not a plain walk.
struct ParentLink {
    RowId from;
    RowId to;
    std::uint8_t fromOffset;
    std::uint8_t toOffset;
};

/// The links in one shard, by depth. They are all that a breadth-first search keeps of its paths, as walks can be
/// worked out.
struct ParentLinks {
    explicit ParentLinks(Memory& memory) : all(memory) {}

    Column<ParentLink> all;
    /// Where each depth ends. Depth 0 has the origins.
    std::vector<std::size_t> ends;
};

/// The shortest paths from the origins to some positions of one depth.
class ShortestPaths {
public:
    /// If it is not to count, the links need hold only the first into each position, and only the first of `ends`
    /// is followed. `reachedWord` is where the data of a row has the cells that were reached.
    ShortestPaths(const Shards& shards, std::span<const ParentLinks* const> links, Worker& worker, Memory& memory,
                  std::span<const PositionId> ends, int depth, std::size_t reachedWord, bool counts);

    [[nodiscard]] std::uint64_t countTo(std::size_t end) const { return nodes_[endNodes_[end]].paths; }
    /// From an origin.
    [[nodiscard]] std::vector<Waypoint> pathTo(std::size_t end) const;

private:
    struct Node {
        PositionId position;
        std::uint64_t paths = 0;
        std::size_t previous = 0;
    };
    struct Edge {
        std::size_t from;
        std::size_t to;
    };
    struct RowWalks {
        CellMask known = 0;
        /// For each offset, those that a walk leads from.
        std::array<CellMask, kPageCells> walksInto{};
    };

    std::size_t nodeAt(PositionId position);
    void stepBack(int depth);
    /// Calls `visit(link, node)` for those at a depth that end in the layer.
    template <class Visit>
    void forEachLink(int depth, const std::pmr::map<PositionId, std::size_t>& layer, Visit visit);

    const Shards& shards_;
    std::span<const ParentLinks* const> links_;
    Worker& worker_;
    std::size_t reachedWord_;
    bool counts_;
    std::pmr::vector<Node> nodes_;
    std::pmr::vector<Edge> edges_;
    std::vector<std::size_t> endNodes_;
    std::pmr::map<PositionId, std::size_t> layer_;
    std::pmr::map<RowId, RowWalks> rowWalks_;
};

}  // namespace tileproof::solver
