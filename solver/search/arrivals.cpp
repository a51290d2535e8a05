// It works back from the ends, a depth at a time. A link of that depth is on a shortest path. Walks are not stored,
// so every walk into a position is followed back. One that did not come from the depth before leads to no link, and
// so adds no path.

#include "solver/search/arrivals.h"

#include <bitset>
#include <ranges>

#include "solver/search/findings.h"

namespace tileproof::solver {

ShortestPaths::ShortestPaths(const Shards& shards, std::span<const Arrivals* const> arrivals, Worker& worker,
                             Memory& memory, std::span<const Site> ends, int depth, std::size_t reachedWord,
                             bool counts)
    : shards_(shards),
      arrivals_(arrivals),
      worker_(worker),
      reachedWord_(reachedWord),
      counts_(counts),
      nodes_(&memory),
      edges_(&memory),
      layer_(&memory),
      rooms_(&memory) {
    for (const Site end : counts ? ends : ends.first(1)) endNodes_.push_back(nodeAt(end));
    for (; depth > 0; --depth) stepBack(depth);
    forEachArrival(0, layer_, [this](const Arrival&, std::size_t node) {
        nodes_[node].paths = 1;
        nodes_[node].previous = node;
    });
    for (const Edge edge : std::views::reverse(edges_)) {
        if (nodes_[edge.from].paths == 0) continue;
        nodes_[edge.to].paths = saturatingSum(nodes_[edge.to].paths, nodes_[edge.from].paths);
        nodes_[edge.to].previous = edge.from;
    }
}

std::size_t ShortestPaths::nodeAt(Site site) {
    const auto [entry, isNew] = layer_.emplace(site, nodes_.size());
    if (isNew) nodes_.push_back({site});
    return entry->second;
}

template <class Visit>
void ShortestPaths::forEachArrival(int depth, const std::pmr::map<Site, std::size_t>& layer, Visit visit) {
    constexpr std::size_t kSieve = 1U << 16U;
    std::bitset<kSieve> sieve;
    std::vector<bool> isWanted(arrivals_.size());
    for (const Site& site : std::views::keys(layer)) {
        sieve.set(site.row % kSieve);
        isWanted[shards_.shardOf(site.row)] = true;
    }
    for (std::size_t shard = 0; shard < arrivals_.size(); ++shard) {
        if (!isWanted[shard]) continue;
        const auto& [all, ends] = *arrivals_[shard];
        for (std::size_t index = depth == 0 ? 0 : ends[depth - 1]; index < ends[depth]; ++index) {
            const Arrival& arrival = all[index];
            if (!sieve[arrival.to % kSieve]) continue;
            worker_.ticker.tick();
            if (const auto found = layer.find({arrival.to, arrival.toSpot}); found != layer.end())
                visit(arrival, found->second);
        }
    }
}

void ShortestPaths::stepBack(int depth) {
    const auto later = std::move(layer_);
    layer_.clear();
    forEachArrival(depth, later, [this](const Arrival& arrival, std::size_t node) {
        if (counts_ || layer_.empty()) edges_.push_back({nodeAt({arrival.from, arrival.fromSpot}), node});
    });
    if (!counts_ && !layer_.empty()) {
        rooms_.clear();
        return;
    }

    // A site that is met again, further from the ends, cannot be on a shortest path there.
    for (const Site& site : std::views::keys(later)) {
        const auto [entry, isNew] = rooms_.try_emplace(site.row);
        entry->second.known |= onlySpot(site.spot);
        for (int from = 0; isNew && from < kSpots; ++from) {
            if ((shards_.dataOf(site.row)[reachedWord_] & onlySpot(from)) == 0) continue;
            forEachSpot(worker_.space->walk(shards_.keyOf(site.row), onlySpot(from)),
                        [&](int to) { entry->second.walksInto[to] |= onlySpot(from); });
        }
    }
    for (const auto& [site, node] : later) {
        worker_.ticker.tick();
        const Room& room = rooms_.at(site.row);
        forEachSpot(room.walksInto[site.spot] & ~room.known,
                    [&, row = site.row, to = node](int from) { edges_.push_back({nodeAt({row, from}), to}); });
    }
}

std::vector<Waypoint> ShortestPaths::pathTo(std::size_t end) const {
    std::vector<Waypoint> path;
    for (std::size_t node = endNodes_[end];; node = nodes_[node].previous) {
        path.push_back({shards_.keyOf(nodes_[node].site.row), onlySpot(nodes_[node].site.spot)});
        if (nodes_[node].previous == node) break;
    }
    std::ranges::reverse(path);
    return path;
}

}  // namespace tileproof::solver
