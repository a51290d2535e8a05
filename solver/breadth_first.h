#pragma once

#include "solver/expander.h"

namespace tileproof::solver {

/// Ids are given out in order, so the store is the queue and a layer is a range of ids. Counts of shortest
/// paths are kept for two layers only. The start must be in play.
///
/// Under a ceiling, states from which the game's bound allows no win within that many moves are left out.
/// No solution of that length or less passes through one, so those are all found and counted.
template <Rules R, class Sink>
class BreadthFirst {
public:
    BreadthFirst(R& rules, const R::State& start, const Query& query, std::optional<int> ceiling, Meter& meter)
        : rules_(rules),
          ceiling_(ceiling),
          counts_(query.countSolutions),
          store_(rules.packedWords(), meter),
          links_(meter),
          paths_(1, 1, &meter),
          nextPaths_(&meter),
          expander_(rules, start, query.restriction, meter),
          batch_(rules, store_) {
        batch_.add(start, {}, *this);
        batch_.flush(*this);
    }

    /// False if it found no solution but left states out, so that nothing is settled.
    bool search(Findings& findings) {
        for (int depth = 1; layerEnd_ < store_.size() && !findings.solution; ++depth) {
            findings.lowerBound = std::max(findings.lowerBound, depth);
            layerStart_ = std::exchange(layerEnd_, static_cast<StateId>(store_.size()));
            paths_.swap(nextPaths_);
            nextPaths_.clear();
            for (StateId id = layerStart_; id < layerEnd_; ++id) {
                expand(id, depth, findings);
                if (findings.solution && !counts_) return true;
            }
            if (!findings.solution) batch_.flush(*this);
        }
        if (!findings.solution && hasLeftOut_) return false;
        if (counts_) findings.count = wins_;
        return true;
    }

    /// Receives from the batch.
    void operator()(StateStore::Entry entry, Link link) {
        if (entry.isNew) *links_.addRow() = link;
        if (!counts_ || entry.id < layerEnd_) return;
        if (entry.isNew) nextPaths_.push_back(0);
        std::uint64_t& count = nextPaths_[entry.id - layerEnd_];
        count = saturatingSum(count, paths_[link.parent - layerStart_]);
    }

private:
    void expand(StateId id, int depth, Findings& findings) {
        expander_.expand(store_[id], [&](Move move, const auto& state, const Sink&) {
            if (state.status == Status::Won) {
                if (!findings.solution) findings.solution = pathThrough(links_, {id, move});
                if (counts_) wins_ = saturatingSum(wins_, paths_[id - layerStart_]);
            } else if (ceiling_ && depth + std::max(1, rules_.lowerBound(state)) > *ceiling_) {
                hasLeftOut_ = true;
            } else if (!findings.solution) {
                batch_.add(state, {id, move}, *this);
            }
        });
    }

    R& rules_;
    std::optional<int> ceiling_;
    bool hasLeftOut_ = false;
    bool counts_;
    StateStore store_;
    Column<Link> links_;
    StateId layerStart_ = 0;
    StateId layerEnd_ = 0;
    std::pmr::vector<std::uint64_t> paths_;
    std::pmr::vector<std::uint64_t> nextPaths_;
    Expander<R, Sink> expander_;
    Batch<R, Link> batch_;
    std::uint64_t wins_ = 0;
};

}  // namespace tileproof::solver
