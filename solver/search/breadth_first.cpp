// A row is:   key | its place in the next layer | the cells reached forward | if searching both ways, backward
//
// A layer lists rows with their newly reached cells. Walks stay within a row, so only the other moves are sent and
// looked up.
//
// From both ends, the side with the smaller layer goes next. Until the sides meet they share no position. So all
// the positions where they meet in one layer are equally far from the start, and each shortest solution passes
// through exactly one of them.

#include <numeric>

#include "solver/search/searches.h"
#include "solver/search/shortest_paths.h"

namespace tileproof::solver {
namespace {

constexpr Word kStampStep = Word{1} << 32U;
constexpr std::size_t kEntryWord = 0;
constexpr std::size_t reachedWord(Way way) {
    return 1 + static_cast<std::size_t>(way);
}

class BreadthFirst final : public Search {
public:
    BreadthFirst(SearchContext context, const std::vector<Positions>& won, bool counts, Findings& findings)
        : Search(context.workers, context.mode, {.dataWords = won.empty() ? 2U : 3U}, context.isSharded),
          isTwoWay_(!won.empty()),
          counts_(counts),
          findings_(findings) {
        for (unsigned shard = 0; shard < shards_.count(); ++shard) {
            parts_[0].push_back(std::make_unique<ShardState>(workers_.tracker().memory()));
            parts_[1].push_back(std::make_unique<ShardState>(workers_.tracker().memory()));
        }
        begin(Way::Backward, won);
        begin(Way::Forward, caller().space->origins(Way::Forward));
    }

    bool advance() override {
        findings_.lowerBound = std::max(findings_.lowerBound, depths_[0] + depths_[1] + 1);
        shards_.forEach(waiting(way_), [this](Worker& worker, unsigned shard) { expand(worker, shard); });
        deliver();

        const bool hasMet = std::ranges::any_of(parts(way_), [](const auto& part) { return !part->meets.empty(); });
        if (waiting(way_) > 0 && (counts_ || !hasMet)) return true;
        closeLayer();
        if (hasMet) {
            conclude();
            return false;
        }
        if (isTwoWay_) way_ = waiting(Way::Backward) < waiting(Way::Forward) ? Way::Backward : Way::Forward;
        if (waiting(way_) == 0 && counts_) findings_.count = 0;
        return waiting(way_) > 0;
    }

private:
    struct LayerEntry {
        std::uint32_t row;
        CellMask mask;
    };

    /// One way's part of one shard.
    struct alignas(64) ShardState {
        explicit ShardState(Memory& memory) : layer(memory), next(memory), links(memory), meets(&memory) {}

        Column<LayerEntry> layer;
        std::size_t expanded = 0;
        Column<LayerEntry> next;
        ParentLinks links;
        /// Going one way only: the start of each winning move.
        std::pmr::vector<PositionId> meets;
    };

    std::vector<std::unique_ptr<ShardState>>& parts(Way way) { return parts_[static_cast<int>(way)]; }

    std::size_t waiting(Way way) {
        std::size_t rows = 0;
        for (const auto& part : parts(way)) rows += part->layer.size() - part->expanded;
        return rows;
    }

    void begin(Way way, const std::vector<Positions>& origins) {
        way_ = way;
        for (const Positions& origin : origins) {
            forEachOffset(origin.mask, [&](int offset) {
                shards_.send(caller(), origin.key.data(), {.to = static_cast<std::uint8_t>(offset)});
            });
            // A large level has a thousand origins, whose messages together would fill the memory.
            caller().poller.tick();
            deliver();
        }
        closeLayer();
    }

    void closeLayer() {
        for (const auto& part : parts(way_)) {
            part->layer.swap(part->next);
            part->next.clear();
            part->expanded = 0;
            part->links.ends.push_back(part->links.all.size());
        }
        ++depths_[static_cast<int>(way_)];
        stamp_ += kStampStep;
    }

    void expand(Worker& worker, unsigned shard) {
        constexpr std::size_t kMostRows = 8192;
        ShardState& part = *parts(way_)[shard];
        const Table& table = shards_.table(shard);
        const Needs needs{findings_.longest - depths_[static_cast<int>(way_)]};
        const std::size_t end = std::min(part.layer.size(), part.expanded + kMostRows);
        for (; part.expanded < end && !shards_.hasSentEnough(worker); ++part.expanded) {
            if (part.expanded + Shards::kPrefetchDistance < part.layer.size())
                table.prefetchRow(part.layer[part.expanded + Shards::kPrefetchDistance].row);
            const LayerEntry front = part.layer[part.expanded];
            const RowId id = shards_.idOf(shard, front.row);
            Word* const key = table[front.row];
            const CellMask walks = worker.expand(way_, key, front.mask, needs, [&](const Successor& successor) {
                if (successor.wins && !isTwoWay_) return part.meets.push_back({id, successor.from});
                shards_.send(worker, successor.key,
                             {.parent = id,
                              .from = static_cast<std::uint8_t>(successor.from),
                              .to = static_cast<std::uint8_t>(successor.to)});
            });
            reach(worker, shard, part, front.row, key + shards_.keyWords(), walks);
        }
    }

    /// The row's entry in the next layer, if it has one.
    [[nodiscard]] LayerEntry* entryOf(const ShardState& part, const Word* data) const {
        return (data[kEntryWord] ^ stamp_) >> 32U == 0 ? &part.next[data[kEntryWord] - stamp_] : nullptr;
    }

    /// True if any of the cells is new.
    bool reach(Worker& worker, unsigned shard, ShardState& part, std::uint32_t row, Word* data, CellMask mask) {
        const CellMask fresh = mask & ~data[reachedWord(way_)];
        if (fresh == 0) return false;
        data[reachedWord(way_)] |= fresh;
        worker.newStates += std::popcount(fresh);
        if (LayerEntry* const entry = entryOf(part, data)) {
            entry->mask |= fresh;
        } else {
            data[kEntryWord] = stamp_ | part.next.size();
            *part.next.addRow() = {row, fresh};
        }
        if (isTwoWay_) {
            forEachOffset(fresh & data[reachedWord(Way::Forward)] & data[reachedWord(Way::Backward)],
                          [&](int offset) { part.meets.push_back({shards_.idOf(shard, row), offset}); });
        }
        return true;
    }

    [[nodiscard]] bool isInNextLayer(const ShardState& part, const Word* data, int offset) const {
        const LayerEntry* const entry = entryOf(part, data);
        return entry != nullptr && (entry->mask & maskOf(offset)) != 0;
    }

    void deliver() {
        shards_.forEach(shards_.messagesWaiting(), [this](Worker& worker, unsigned shard) {
            ShardState& part = *parts(way_)[shard];
            Table& table = shards_.table(shard);
            shards_.deliver(shard, [&](const Message& message, const Word* key) {
                const auto [row, data, isNew] = table.insert(key, message.hash, [](const Word*) { return true; });
                if (isNew) {
                    data[kEntryWord] = data[reachedWord(Way::Forward)] = 0;
                    if (isTwoWay_) data[reachedWord(Way::Backward)] = 0;
                }
                if (reach(worker, shard, part, row, data, maskOf(message.to)) ||
                    (counts_ && isInNextLayer(part, data, message.to))) {
                    *part.links.all.addRow() = {message.parent, shards_.idOf(shard, row), message.from, message.to};
                }
            });
        });
    }

    void conclude() {
        std::pmr::vector<PositionId> meets(&workers_.tracker().memory());
        for (const auto& part : parts(way_)) meets.insert(meets.end(), part->meets.begin(), part->meets.end());
        const auto follow = [&](Way way, int depth) {
            std::vector<const ParentLinks*> links;
            for (const auto& part : parts(way)) links.push_back(&part->links);
            const ShortestPaths paths(shards_, links, caller(), workers_.tracker().memory(), meets, depth,
                                      reachedWord(way), counts_);
            std::vector<std::uint64_t> counts;
            for (std::size_t meet = 0; counts_ && meet < meets.size(); ++meet)
                counts.push_back(paths.countTo(meet));
            return std::pair(paths.pathTo(0), std::move(counts));
        };
        auto [path, counts] = follow(Way::Forward, isTwoWay_ ? depths_[0] : depths_[0] - 1);
        if (isTwoWay_) {
            const auto [rest, restCounts] = follow(Way::Backward, depths_[1]);
            path.insert(path.end(), rest.rbegin(), rest.rend());
            std::ranges::transform(counts, restCounts, counts.begin(), saturatingProduct);
        }
        findings_.solution = movesThrough(path);
        if (counts_)
            findings_.count = std::accumulate(counts.begin(), counts.end(), std::uint64_t{0}, saturatingSum);
    }

    bool isTwoWay_;
    bool counts_;
    Findings& findings_;
    std::array<std::vector<std::unique_ptr<ShardState>>, 2> parts_;
    /// Of each way's last whole layer.
    std::array<int, 2> depths_{-1, -1};
    Way way_ = Way::Forward;
    /// Goes with the place of a row's entry, so that one left from an earlier layer is known to be stale.
    Word stamp_ = kStampStep;
};

}  // namespace

std::unique_ptr<Search> makeBreadthFirst(SearchContext context, bool counts, Findings& findings) {
    return std::make_unique<BreadthFirst>(context, context.workers.space(context.mode).origins(Way::Backward),
                                          counts, findings);
}

}  // namespace tileproof::solver
