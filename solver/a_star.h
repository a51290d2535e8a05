#pragma once

#include <map>

#include "solver/expander.h"

namespace tileproof::solver {

/// A move lowers the game's bound by at most 1, so a state is expanded once, by a shortest path, and the first
/// win is a shortest one. Among equal estimates the deepest goes first, to reach a win sooner; when counting,
/// the shallowest does, so that all paths into a state are counted before it is expanded.
template <Rules R, class Sink>
class AStar {
public:
    AStar(R& rules, const R::State& start, const Query& query, Meter& meter)
        : rules_(rules),
          counts_(query.countSolutions),
          store_(rules.packedWords(), meter),
          links_(meter),
          depths_(meter),
          paths_(meter),
          open_(&meter),
          expander_(rules, start, query.restriction, meter),
          batch_(rules, store_) {
        batch_.add(start, {{}, 0, boundOf(start)}, *this);
        batch_.flush(*this);
    }

    void search(Findings& findings) {
        while (!open_.empty()) {
            const auto bucket = open_.extract(open_.begin());
            const auto [estimate, order] = bucket.key();
            if (findings.solution && estimate > std::ssize(*findings.solution)) break;
            findings.lowerBound = std::max(findings.lowerBound, estimate);
            for (const StateId id : bucket.mapped()) {
                // A state that was since reached by a shorter path has had its turn.
                if (depths_[id] == std::abs(order)) expand(id, findings);
                if (findings.solution && !counts_) return;
            }
            batch_.flush(*this);
        }
        if (counts_) findings.count = wins_;
    }

    struct Arrival {
        Link link;
        int depth = 0;
        int bound = 0;
    };

    /// Receives from the batch.
    void operator()(StateStore::Entry entry, const Arrival& arrival) {
        if (entry.isNew) {
            links_.addRow();
            *depths_.addRow() = std::numeric_limits<int>::max();
            if (counts_) paths_.addRow();
        }
        if (arrival.depth < depths_[entry.id]) {
            links_[entry.id] = arrival.link;
            depths_[entry.id] = arrival.depth;
            if (counts_) paths_[entry.id] = 0;
            open_[{arrival.depth + arrival.bound, counts_ ? arrival.depth : -arrival.depth}].push_back(entry.id);
        }
        if (counts_ && arrival.depth == depths_[entry.id]) {
            paths_[entry.id] =
                saturatingSum(paths_[entry.id], arrival.depth == 0 ? 1 : paths_[arrival.link.parent]);
        }
    }

private:
    /// A state in play is at least a move from a win.
    [[nodiscard]] int boundOf(const R::State& state) const { return std::max(1, rules_.lowerBound(state)); }

    void expand(StateId id, Findings& findings) {
        expander_.expand(store_[id], [&](Move move, const auto& state, const Sink&) {
            if (state.status != Status::Won) {
                batch_.add(state, {{id, move}, depths_[id] + 1, boundOf(state)}, *this);
                return;
            }
            if (!findings.solution) findings.solution = pathThrough(links_, {id, move});
            if (counts_) wins_ = saturatingSum(wins_, paths_[id]);
        });
    }

    R& rules_;
    bool counts_;
    StateStore store_;
    Column<Link> links_;
    Column<int> depths_;
    Column<std::uint64_t> paths_;
    /// By estimate, then by depth or its negative.
    std::pmr::map<std::pair<int, int>, std::pmr::vector<StateId>> open_;
    Expander<R, Sink> expander_;
    Batch<R, Arrival> batch_;
    std::uint64_t wins_ = 0;
};

}  // namespace tileproof::solver
