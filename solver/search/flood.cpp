// A row is:   key | its place in the next layer | the cells reached forward | if searching both ways, backward
//
// A layer lists rows with their newly reached cells. Walks stay within a row, so only the other moves are sent and
// looked up.
//
// From both ends, the side with the smaller layer goes next. Until the sides meet they share no position. So all the
// positions where they meet in one layer are equally far from the start, and each shortest solution passes through
// exactly one of them.

#include <numeric>

#include "solver/search/arrivals.h"
#include "solver/search/searches.h"

namespace tileproof::solver {
namespace {

constexpr Word kStampStep = Word{1} << 32U;
constexpr std::size_t kEntryWord = 0;
constexpr std::size_t reachedWord(Way way) {
    return 1 + static_cast<std::size_t>(way);
}

class Flood final : public Search {
public:
    Flood(Brief brief, const std::vector<Positions>& won, bool counts, Findings& findings)
        : Search(brief.crew, brief.terms, {.dataWords = won.empty() ? 2U : 3U}, brief.isWide),
          isTwoWay_(!won.empty()),
          counts_(counts),
          findings_(findings) {
        for (unsigned shard = 0; shard < shards_.count(); ++shard) {
            lanes_[0].push_back(std::make_unique<Lane>(crew_.meter().memory()));
            lanes_[1].push_back(std::make_unique<Lane>(crew_.meter().memory()));
        }
        begin(Way::Backward, won);
        begin(Way::Forward, caller().space->origins(Way::Forward));
    }

    bool advance() override {
        findings_.lowerBound = std::max(findings_.lowerBound, depths_[0] + depths_[1] + 1);
        shards_.forEach(waiting(way_), [this](Worker& worker, unsigned shard) { expand(worker, shard); });
        deliver();

        const bool hasMet = std::ranges::any_of(lanes(way_), [](const auto& lane) { return !lane->meets.empty(); });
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
    struct Front {
        std::uint32_t row;
        Spots spots;
    };

    /// One way's part of one shard.
    struct alignas(64) Lane {
        explicit Lane(Memory& memory) : layer(memory), next(memory), arrivals(memory), meets(&memory) {}

        Column<Front> layer;
        std::size_t expanded = 0;
        Column<Front> next;
        Arrivals arrivals;
        /// Going one way only: the start of each winning move.
        std::pmr::vector<Site> meets;
    };

    std::vector<std::unique_ptr<Lane>>& lanes(Way way) { return lanes_[static_cast<int>(way)]; }

    std::size_t waiting(Way way) {
        std::size_t rows = 0;
        for (const auto& lane : lanes(way)) rows += lane->layer.size() - lane->expanded;
        return rows;
    }

    void begin(Way way, const std::vector<Positions>& origins) {
        way_ = way;
        for (const Positions& origin : origins) {
            forEachSpot(origin.spots, [&](int spot) {
                shards_.post(caller(), origin.key.data(), {.to = static_cast<std::uint8_t>(spot)});
            });
            // A large level has a thousand origins, whose messages together would fill the memory.
            caller().ticker.tick();
            deliver();
        }
        closeLayer();
    }

    void closeLayer() {
        for (const auto& lane : lanes(way_)) {
            lane->layer.swap(lane->next);
            lane->next.clear();
            lane->expanded = 0;
            lane->arrivals.ends.push_back(lane->arrivals.all.size());
        }
        ++depths_[static_cast<int>(way_)];
        stamp_ += kStampStep;
    }

    void expand(Worker& worker, unsigned shard) {
        constexpr std::size_t kMostRows = 8192;
        Lane& lane = *lanes(way_)[shard];
        const Table& table = shards_.table(shard);
        const std::size_t end = std::min(lane.layer.size(), lane.expanded + kMostRows);
        for (; lane.expanded < end && !shards_.hasPostedEnough(worker); ++lane.expanded) {
            if (lane.expanded + Shards::kLead < lane.layer.size())
                table.prefetchRow(lane.layer[lane.expanded + Shards::kLead].row);
            const Front front = lane.layer[lane.expanded];
            const RowId id = shards_.idOf(shard, front.row);
            Word* const key = table[front.row];
            const Spots walks = worker.expand(way_, key, front.spots, [&](const Exit& exit) {
                if (exit.wins && !isTwoWay_) return lane.meets.push_back({id, exit.from});
                shards_.post(worker, exit.key,
                             {.parent = id,
                              .from = static_cast<std::uint8_t>(exit.from),
                              .to = static_cast<std::uint8_t>(exit.to)});
            });
            reach(worker, shard, lane, front.row, key + shards_.keyWords(), walks);
        }
    }

    /// The row's entry in the next layer, if it has one.
    [[nodiscard]] Front* entryOf(const Lane& lane, const Word* data) const {
        return (data[kEntryWord] ^ stamp_) >> 32U == 0 ? &lane.next[data[kEntryWord] - stamp_] : nullptr;
    }

    /// True if any of the cells is new.
    bool reach(Worker& worker, unsigned shard, Lane& lane, std::uint32_t row, Word* data, Spots spots) {
        const Spots fresh = spots & ~data[reachedWord(way_)];
        if (fresh == 0) return false;
        data[reachedWord(way_)] |= fresh;
        worker.newStates += std::popcount(fresh);
        if (Front* const entry = entryOf(lane, data)) {
            entry->spots |= fresh;
        } else {
            data[kEntryWord] = stamp_ | lane.next.size();
            *lane.next.addRow() = {row, fresh};
        }
        if (isTwoWay_) {
            forEachSpot(fresh & data[reachedWord(Way::Forward)] & data[reachedWord(Way::Backward)],
                        [&](int spot) { lane.meets.push_back({shards_.idOf(shard, row), spot}); });
        }
        return true;
    }

    [[nodiscard]] bool isInNextLayer(const Lane& lane, const Word* data, int spot) const {
        const Front* const entry = entryOf(lane, data);
        return entry != nullptr && (entry->spots & onlySpot(spot)) != 0;
    }

    void deliver() {
        shards_.forEach(shards_.lettersWaiting(), [this](Worker& worker, unsigned shard) {
            Lane& lane = *lanes(way_)[shard];
            Table& table = shards_.table(shard);
            shards_.deliver(shard, [&](const Letter& letter, const Word* key) {
                const auto [row, data, isNew] = table.insert(key, letter.hash, [](const Word*) { return true; });
                if (isNew) {
                    data[kEntryWord] = data[reachedWord(Way::Forward)] = 0;
                    if (isTwoWay_) data[reachedWord(Way::Backward)] = 0;
                }
                if (reach(worker, shard, lane, row, data, onlySpot(letter.to)) ||
                    (counts_ && isInNextLayer(lane, data, letter.to))) {
                    *lane.arrivals.all.addRow() = {letter.parent, shards_.idOf(shard, row), letter.from, letter.to};
                }
            });
        });
    }

    void conclude() {
        std::pmr::vector<Site> meets(&crew_.meter().memory());
        for (const auto& lane : lanes(way_)) meets.insert(meets.end(), lane->meets.begin(), lane->meets.end());
        const auto follow = [&](Way way, int depth) {
            std::vector<const Arrivals*> arrivals;
            for (const auto& lane : lanes(way)) arrivals.push_back(&lane->arrivals);
            const ShortestPaths paths(shards_, arrivals, caller(), crew_.meter().memory(), meets, depth,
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
    std::array<std::vector<std::unique_ptr<Lane>>, 2> lanes_;
    /// Of each way's last whole layer.
    std::array<int, 2> depths_{-1, -1};
    Way way_ = Way::Forward;
    /// Goes with the place of a row's entry, so that one left from an earlier layer is known to be stale.
    Word stamp_ = kStampStep;
};

}  // namespace

std::unique_ptr<Search> makeFlood(Brief brief, bool counts, Findings& findings) {
    return std::make_unique<Flood>(brief, brief.crew.space(brief.terms).origins(Way::Backward), counts, findings);
}

}  // namespace tileproof::solver
