// It works back from the ends, a depth at a time. A link of that depth is on a shortest path. Walks are not stored,
// so every walk into a position is followed back. One that did not come from the depth before leads to no link, and
// so adds no path.

#include "solver/search/shortest_paths.h"

#include <bitset>
#include <ranges>

#include "solver/search/findings.h"

namespace tileproof::solver {

ShortestPaths::ShortestPaths(const Shards& shards, std::span<const ParentLinks* const> links, Worker& worker,
                             Memory& memory, std::span<const PositionId> ends, int depth, std::size_t reachedWord,
                             bool counts)
    : shards_(shards),
      links_(links),
      worker_(worker),
      reachedWord_(reachedWord),
      counts_(counts),
      nodes_(&memory),
      edges_(&memory),
      layer_(&memory),
      rowWalks_(&memory) {
    for (const PositionId end : counts ? ends : ends.first(1)) endNodes_.push_back(nodeAt(end));
    for (; depth > 0; --depth) stepBack(depth);
    forEachLink(0, layer_, [this](const ParentLink&, std::size_t node) {
        nodes_[node].paths = 1;
        nodes_[node].previous = node;
    });
    for (const Edge edge : std::views::reverse(edges_)) {
        if (nodes_[edge.from].paths == 0) continue;
        nodes_[edge.to].paths = saturatingSum(nodes_[edge.to].paths, nodes_[edge.from].paths);
        nodes_[edge.to].previous = edge.from;
    }
}

std::size_t ShortestPaths::nodeAt(PositionId position) {
    const auto [entry, isNew] = layer_.emplace(position, nodes_.size());
    if (isNew) nodes_.push_back({position});
    return entry->second;
}

template <class Visit>
void ShortestPaths::forEachLink(int depth, const std::pmr::map<PositionId, std::size_t>& layer, Visit visit) {
    constexpr std::size_t kFilterSize = 1U << 16U;
    std::bitset<kFilterSize> filter;
    std::vector<bool> isWanted(links_.size());
    for (const PositionId& position : std::views::keys(layer)) {
        filter.set(position.row % kFilterSize);
        isWanted[shards_.shardOf(position.row)] = true;
    }
    for (std::size_t shard = 0; shard < links_.size(); ++shard) {
        if (!isWanted[shard]) continue;
        const auto& [all, ends] = *links_[shard];
        for (std::size_t index = depth == 0 ? 0 : ends[depth - 1]; index < ends[depth]; ++index) {
            const ParentLink& link = all[index];
            if (!filter[link.to % kFilterSize]) continue;
            worker_.poller.tick();
            if (const auto found = layer.find({link.to, link.toOffset}); found != layer.end())
                visit(link, found->second);
        }
    }
}

void ShortestPaths::stepBack(int depth) {
    const auto later = std::move(layer_);
    layer_.clear();
    forEachLink(depth, later, [this](const ParentLink& link, std::size_t node) {
        if (counts_ || layer_.empty()) edges_.push_back({nodeAt({link.from, link.fromOffset}), node});
    });
    if (!counts_ && !layer_.empty()) {
        rowWalks_.clear();
        return;
    }

    // A position that is met again, further from the ends, cannot be on a shortest path there.
    for (const PositionId& position : std::views::keys(later)) {
        const auto [entry, isNew] = rowWalks_.try_emplace(position.row);
        entry->second.known |= maskOf(position.offset);
        for (int from = 0; isNew && from < kPageCells; ++from) {
            if ((shards_.dataOf(position.row)[reachedWord_] & maskOf(from)) == 0) continue;
            forEachOffset(worker_.space->walk(shards_.keyOf(position.row), maskOf(from)),
                          [&](int to) { entry->second.walksInto[to] |= maskOf(from); });
        }
    }
    for (const auto& [position, node] : later) {
        worker_.poller.tick();
        const RowWalks& walks = rowWalks_.at(position.row);
        forEachOffset(
            walks.walksInto[position.offset] & ~walks.known,
            [&, row = position.row, to = node](int from) { edges_.push_back({nodeAt({row, from}), to}); });
    }
}

std::vector<Waypoint> ShortestPaths::pathTo(std::size_t end) const {
    std::vector<Waypoint> path;
    for (std::size_t node = endNodes_[end];; node = nodes_[node].previous) {
        path.push_back({shards_.keyOf(nodes_[node].position.row), maskOf(nodes_[node].position.offset)});
        if (nodes_[node].previous == node) break;
    }
    std::ranges::reverse(path);
    return path;
}

}  // namespace tileproof::solver
