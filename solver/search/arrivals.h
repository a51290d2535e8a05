#pragma once

#include <map>

#include "solver/engine/shards.h"

namespace tileproof::solver {

/// One position of a search.
struct Site {
    RowId row = kNoRow;
    int spot = 0;

    auto operator<=>(const Site&) const = default;
};

/// The last move of a shortest path to a position, if that move is not a plain walk.
struct Arrival {
    RowId from;
    RowId to;
    std::uint8_t fromSpot;
    std::uint8_t toSpot;
};

/// The arrivals in one shard, by depth. They are all that a breadth-first search keeps of its paths, as walks can be worked out.
struct Arrivals {
    explicit Arrivals(Memory& memory) : all(memory) {}

    Column<Arrival> all;
    /// Where each depth ends. Depth 0 has the origins.
    std::vector<std::size_t> ends;
};

/// The shortest paths from the origins to some positions of one depth.
class ShortestPaths {
public:
    /// If it is not to count, the arrivals need hold only the first into each position, and only the first of `ends`
    /// is followed. `reachedWord` is where the data of a row has the cells that were reached.
    ShortestPaths(const Shards& shards, std::span<const Arrivals* const> arrivals, Worker& worker, Memory& memory,
                  std::span<const Site> ends, int depth, std::size_t reachedWord, bool counts);

    [[nodiscard]] std::uint64_t countTo(std::size_t end) const { return nodes_[endNodes_[end]].paths; }
    /// From an origin.
    [[nodiscard]] std::vector<Waypoint> pathTo(std::size_t end) const;

private:
    struct Node {
        Site site;
        std::uint64_t paths = 0;
        std::size_t previous = 0;
    };
    struct Edge {
        std::size_t from;
        std::size_t to;
    };
    struct Room {
        Spots known = 0;
        /// For each spot, those that a walk leads from.
        std::array<Spots, kSpots> walksInto{};
    };

    std::size_t nodeAt(Site site);
    void stepBack(int depth);
    /// Calls `visit(arrival, node)` for those at a depth that end in the layer.
    template <class Visit>
    void forEachArrival(int depth, const std::pmr::map<Site, std::size_t>& layer, Visit visit);

    const Shards& shards_;
    std::span<const Arrivals* const> arrivals_;
    Worker& worker_;
    std::size_t reachedWord_;
    bool counts_;
    std::pmr::vector<Node> nodes_;
    std::pmr::vector<Edge> edges_;
    std::vector<std::size_t> endNodes_;
    std::pmr::map<Site, std::size_t> layer_;
    std::pmr::map<RowId, Room> rooms_;
};

}  // namespace tileproof::solver
