#pragma once

#include <map>

#include "solver/engine/shards.h"

namespace tileproof::solver {

/// The rows of one shard that wait to be expanded, lowest rank first.
class alignas(64) OpenList {
public:
    using Rank = std::pair<int, int>;

    explicit OpenList(Memory& memory) : buckets_(&memory) {}
    OpenList(OpenList&&) = default;

    void add(Rank rank, std::uint32_t row) { buckets_[rank].rows.push_back(row); }

    /// The lowest rank of any list from `floor` up, and how many rows have it.
    static std::optional<std::pair<Rank, std::size_t>> firstOf(std::span<const OpenList> openLists,
                                                               Rank floor = kLowest) {
        std::optional<std::pair<Rank, std::size_t>> first;
        for (const OpenList& openList : openLists) {
            const auto bucket = openList.buckets_.lower_bound(floor);
            if (bucket == openList.buckets_.end()) continue;
            if (!first || bucket->first < first->first) first.emplace(bucket->first, 0);
            if (bucket->first == first->first) first->second += bucket->second.rows.size() - bucket->second.taken;
        }
        return first;
    }

    /// Takes rows of one rank, oldest first, for as long as `visit(row)` asks for more.
    template <class Visit>
    void take(Rank rank, const Table& table, Visit visit) {
        const auto found = buckets_.find(rank);
        if (found == buckets_.end()) return;
        auto& [rows, taken] = found->second;
        for (bool more = true; more && taken < rows.size();) {
            if (taken + Shards::kPrefetchDistance < rows.size())
                table.prefetchRow(rows[taken + Shards::kPrefetchDistance]);
            more = visit(rows[taken++]);
        }
        if (taken == rows.size()) {
            buckets_.erase(found);
        } else if (2 * taken > rows.size()) {
            rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(std::exchange(taken, 0)));
        }
    }

private:
    static constexpr Rank kLowest{std::numeric_limits<int>::min(), 0};

    struct Bucket {
        using allocator_type = std::pmr::polymorphic_allocator<>;
        explicit Bucket(const allocator_type& memory) : rows(memory) {}

        std::pmr::vector<std::uint32_t> rows;
        std::size_t taken = 0;
    };

    std::pmr::map<Rank, Bucket> buckets_;
};

/// One for each shard.
inline std::vector<OpenList> makeOpenLists(const Shards& shards, Memory& memory) {
    std::vector<OpenList> openLists;
    openLists.reserve(shards.count());
    for (unsigned shard = 0; shard < shards.count(); ++shard) openLists.emplace_back(memory);
    return openLists;
}

}  // namespace tileproof::solver
