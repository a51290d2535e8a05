#pragma once

#include "solver/expander.h"

namespace tileproof::solver {

/// Ids are given out in order, so the store is the queue and a layer is a range of ids. Counts of shortest
/// paths are kept for two layers only. The start must be in play.
template <Rules R, class Sink>
void searchBreadthFirst(R& rules, const typename R::State& start, const Query& query, Meter& meter,
                        Findings& findings) {
    StateStore store(rules.packedWords(), meter);
    Column<Link> links(meter);
    Expander<R, Sink> expander(rules, start, query.restriction, meter);
    Batch<R, Link> batch(rules, store);

    StateId layerStart = 0;
    StateId layerEnd = 0;
    std::pmr::vector<std::uint64_t> paths(1, 1, &meter);
    std::pmr::vector<std::uint64_t> nextPaths(&meter);
    const auto receive = [&](StateStore::Entry entry, Link link) {
        if (entry.isNew) *links.addRow() = link;
        if (!query.countSolutions || entry.id < layerEnd) return;
        if (entry.isNew) nextPaths.push_back(0);
        std::uint64_t& count = nextPaths[entry.id - layerEnd];
        count = saturatingSum(count, paths[link.parent - layerStart]);
    };
    batch.add(start, {}, receive);
    batch.flush(receive);

    std::uint64_t wins = 0;
    for (int depth = 1; layerEnd < store.size() && !findings.solution; ++depth) {
        findings.lowerBound = std::max(findings.lowerBound, depth);
        layerStart = std::exchange(layerEnd, static_cast<StateId>(store.size()));
        paths.swap(nextPaths);
        nextPaths.clear();
        for (StateId id = layerStart; id < layerEnd; ++id) {
            expander.expand(store[id], [&](Move move, const auto& state, const Sink&) {
                if (state.status == Status::Won) {
                    if (!findings.solution) findings.solution = pathThrough(links, {id, move});
                    if (query.countSolutions) wins = saturatingSum(wins, paths[id - layerStart]);
                } else if (!findings.solution) {
                    batch.add(state, {id, move}, receive);
                }
            });
            if (findings.solution && !query.countSolutions) return;
        }
        if (!findings.solution) batch.flush(receive);
    }
    if (query.countSolutions) findings.count = wins;
}

}  // namespace tileproof::solver
