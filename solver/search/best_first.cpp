// A row is one position:   key | parent: 32, depth: 26, offset: 6 | if counting, the shortest paths into it
//
// A move lowers the bound by at most 1, so a position is expanded once, by a shortest path, and the first win is a
// shortest one. A round takes one rank only. When counting the shallowest goes first, so that all paths into a
// position are counted before it is expanded.

#include "solver/engine/open_list.h"
#include "solver/search/searches.h"

namespace tileproof::solver {
namespace {

constexpr int kOffsetBits = 6;
constexpr int kDeepest = (1 << 26) - 1;

RowId parentIn(const Word* data) {
    return static_cast<RowId>(*data >> 32U);
}
int depthIn(const Word* data) {
    return static_cast<int>(static_cast<std::uint32_t>(*data) >> kOffsetBits);
}
int offsetIn(const Word* data) {
    return static_cast<int>(*data % kPageCells);
}

class BestFirst final : public Search {
public:
    BestFirst(SearchContext context, Order order, bool counts, Findings& findings)
        : Search(context.workers, context.mode, {counts ? 2U : 1U, counts ? 1U : 0U, true}, context.isSharded),
          isBounded_(order != Order::Breadth),
          isDeepestFirst_(order == Order::AStar && !counts),
          counts_(counts),
          findings_(findings),
          openLists_(makeOpenLists(shards_, workers_.tracker().memory())),
          wins_(shards_.count()) {
        for (const Positions& origin : caller().space->origins(Way::Forward))
            forEachOffset(origin.mask,
                          [&](int offset) { send(caller(), origin.key.data(), offset, kNoRow, 0, 1); });
        deliver();
    }

    bool advance() override {
        const auto first = OpenList::firstOf(openLists_);
        if (!first || (hasWon_ && first->first.first > findings_.lowerBound)) {
            if (counts_) findings_.count = count_;
            return false;
        }
        const auto rank = first->first;
        findings_.lowerBound = std::max(findings_.lowerBound, rank.first);
        shards_.forEach(first->second,
                        [this, rank](Worker& worker, unsigned shard) { expand(worker, shard, rank); });
        for (Wins& wins : wins_) {
            if (wins.last != kNoRow && !std::exchange(hasWon_, true)) retrace(wins.last);
            count_ = saturatingSum(count_, std::exchange(wins, {}).count);
        }
        if (hasWon_ && !counts_) return false;
        deliver();
        return true;
    }

private:
    struct alignas(64) Wins {
        /// A row with a winning move.
        RowId last = kNoRow;
        std::uint64_t count = 0;
    };

    void send(Worker& worker, const Word* key, int offset, RowId parent, int depth, std::uint64_t paths) {
        Word* const payload = shards_.send(worker, key,
                                           {.parent = parent,
                                            .to = static_cast<std::uint8_t>(offset),
                                            .value = static_cast<std::uint32_t>(depth)});
        if (counts_) *payload = paths;
    }

    void expand(Worker& worker, unsigned shard, OpenList::Rank rank) {
        const Table& table = shards_.table(shard);
        const int depth = std::abs(rank.second);
        if (depth == kDeepest) throw Stopped(Limit::States);
        openLists_[shard].take(rank, table, [&](std::uint32_t row) {
            const Word* const key = table[row];
            const Word* const data = key + shards_.keyWords();
            // One that was since reached by a shorter path has had its turn.
            if (depthIn(data) != depth) return true;
            const RowId id = shards_.idOf(shard, row);
            const std::uint64_t paths = counts_ ? data[1] : 0;
            const CellMask walks =
                worker.expand(Way::Forward, key, maskOf(offsetIn(data)), {findings_.longest - depth},
                              [&](const Successor& successor) {
                                  if (successor.wins) {
                                      wins_[shard] = {id, saturatingSum(wins_[shard].count, paths)};
                                  } else {
                                      send(worker, successor.key, successor.to, id, depth + 1, paths);
                                  }
                              });
            forEachOffset(walks, [&](int offset) { send(worker, key, offset, id, depth + 1, paths); });
            return !shards_.hasSentEnough(worker) && (counts_ || wins_[shard].last == kNoRow);
        });
    }

    void deliver() {
        shards_.forEach(shards_.messagesWaiting(), [this](Worker& worker, unsigned shard) {
            shards_.deliver(shard,
                            [&](const Message& message, const Word* key) { receive(worker, shard, message, key); });
        });
    }

    void receive(Worker& worker, unsigned shard, const Message& message, const Word* key) {
        const auto [row, data, isNew] = shards_.table(shard).insert(
            key, message.hash, [&](const Word* known) { return offsetIn(known) == message.to; });
        const auto depth = static_cast<int>(message.value);
        worker.newStates += isNew ? 1 : 0;
        if (isNew || depth < depthIn(data)) {
            data[0] = Word{message.parent} << 32U | Word{message.value} << kOffsetBits | message.to;
            if (counts_) data[1] = 0;
            worker.poller.tick();
            // A position in play is at least a move from a win.
            const int bound = isBounded_ ? std::max(1, worker.space->bound(key, message.to)) : 1;
            if (bound != Space::kHopeless)
                openLists_[shard].add({depth + bound, isDeepestFirst_ ? -depth : depth}, row);
        }
        if (counts_ && depth == depthIn(data)) data[1] = saturatingSum(data[1], key[shards_.keyWords()]);
    }

    void retrace(RowId last) {
        std::vector<Waypoint> path;
        for (RowId id = last; id != kNoRow; id = parentIn(shards_.dataOf(id)))
            path.push_back({shards_.keyOf(id), maskOf(offsetIn(shards_.dataOf(id)))});
        std::ranges::reverse(path);
        findings_.solution = movesThrough(path);
    }

    bool isBounded_;
    bool isDeepestFirst_;
    bool counts_;
    Findings& findings_;
    std::vector<OpenList> openLists_;
    std::vector<Wins> wins_;
    bool hasWon_ = false;
    std::uint64_t count_ = 0;
};

}  // namespace

std::unique_ptr<Search> makeBestFirst(SearchContext context, Order order, bool counts, Findings& findings) {
    return std::make_unique<BestFirst>(context, order, counts, findings);
}

}  // namespace tileproof::solver
