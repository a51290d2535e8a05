#pragma once

#include <map>

#include "solver/engine/shards.h"

namespace tileproof::solver {

/// The rows of one shard that wait to be expanded, lowest rank first.
class alignas(64) Agenda {
public:
    using Rank = std::pair<int, int>;

    explicit Agenda(Memory& memory) : buckets_(&memory) {}
    Agenda(Agenda&&) = default;

    void add(Rank rank, std::uint32_t row) { buckets_[rank].rows.push_back(row); }

    /// The lowest rank of any agenda from `floor` up, and how many rows have it.
    static std::optional<std::pair<Rank, std::size_t>> firstOf(std::span<const Agenda> agendas,
                                                               Rank floor = kLowest) {
        std::optional<std::pair<Rank, std::size_t>> first;
        for (const Agenda& agenda : agendas) {
            const auto bucket = agenda.buckets_.lower_bound(floor);
            if (bucket == agenda.buckets_.end()) continue;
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
            if (taken + Shards::kLead < rows.size()) table.prefetchRow(rows[taken + Shards::kLead]);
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
inline std::vector<Agenda> makeAgendas(const Shards& shards, Memory& memory) {
    std::vector<Agenda> agendas;
    agendas.reserve(shards.count());
    for (unsigned shard = 0; shard < shards.count(); ++shard) agendas.emplace_back(memory);
    return agendas;
}

}  // namespace tileproof::solver
