#pragma once

// The order of a search that is led by guesses. Any one order misleads, so three take turns: the least distance;
// the most novel, and of those the least distance; and the same within each stage in rotation.

#include "solver/engine/open_list.h"

namespace tileproof::solver {

class Guide {
public:
    struct Turn {
        std::size_t order = 0;
        OpenList::Rank rank;
        std::size_t rows = 0;
    };

    Guide(const Shards& shards, WorkerSet& workers, const SearchMode& mode);

    /// A row that is added again is expanded again.
    void add(Worker& worker, unsigned shard, std::uint32_t row, Way way, const Word* key, CellMask area);
    /// None once every row has been expanded in full.
    std::optional<Turn> next();

    /// Calls `expand(row, skipsTools)` for a few rows, for as long as it asks for more. A row with tools is taken
    /// first without them, and comes again later.
    template <class Expand>
    void take(const Turn& turn, unsigned shard, const Table& table, Expand expand) {
        // Better rows than these are soon found. The share grows, to keep the threads busy.
        std::size_t left = std::min<std::size_t>(1 + (table.size() / 2048), 16);
        OpenList& list = lists_[turn.order][shard];
        const auto putOff = static_cast<std::uint8_t>(kPutOff << turn.order);
        list.take(turn.rank, table, [&](std::uint32_t row) {
            std::uint8_t& flags = flags_[shard].rows[row];
            const bool skipsTools = (flags & kHasTools) != 0 && (flags & putOff) == 0;
            const bool isDone = (flags & (skipsTools ? kBegun : kFinished)) != 0;
            flags |= skipsTools ? kBegun | putOff : kBegun | kFinished;
            if ((flags & kFinished) == 0) list.add({turn.rank.first, turn.rank.second + kFarthest}, row);
            return isDone || (expand(row, skipsTools) && --left > 0);
        });
    }

private:
    enum Order : std::uint8_t { kByDistance, kByNovelty, kByStage, kOrders };
    enum Flag : std::uint8_t { kHasTools = 1, kBegun = 2, kFinished = 4, kPutOff = 8 };
    static constexpr int kFarthest = 1 << 24;

    struct alignas(64) Flags {
        std::pmr::vector<std::uint8_t> rows;
    };

    /// 0 with a new fact, 1 with a new pair of them, and else 2.
    int noveltyOf(const Guess& guess);
    /// True the first time. Two hashes may share a bit, which only changes the order.
    bool note(std::uint64_t hash);

    std::array<std::vector<OpenList>, kOrders> lists_;
    std::vector<Flags> flags_;
    /// Threads share it.
    std::pmr::vector<std::uint64_t> seen_;
    unsigned turns_ = 0;
    int nextStage_ = 0;
};

}  // namespace tileproof::solver
