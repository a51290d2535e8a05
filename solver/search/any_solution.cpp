// A row is an area:   key | area | parent, or which root it is: 32, is a root: 1, way: 1
//
// Rows grow from roots on both sides, and a win is found where the sides meet. Where moves cannot be taken back,
// the roots of the far side are only targets.

#include "solver/search/areas.h"
#include "solver/search/guide.h"
#include "solver/search/searches.h"

namespace tileproof::solver {
namespace {

constexpr std::size_t kLinkWord = 1;
constexpr std::uint16_t kBackward = 1;
constexpr std::uint16_t kRoot = 2;

class AnySolution final : public Search {
public:
    /// A root is a place along `route`, which the solution keeps before a forward root and after a backward one.
    struct Roots {
        std::vector<Positions> route;
        std::size_t forwardEnd = 0;
        std::size_t backwardStart = 0;
    };

    AnySolution(SearchContext context, Roots roots, bool isGuided, std::optional<std::vector<Move>>& solution)
        : Search(context.workers, context.mode, {.dataWords = 2}, context.isSharded),
          roots_(std::move(roots)),
          solution_(solution),
          openLists_{makeOpenLists(shards_, workers_.tracker().memory()),
                     makeOpenLists(shards_, workers_.tracker().memory())},
          meets_(shards_.count()) {
        const std::vector<Positions> won = caller().space->origins(Way::Backward);
        isTwoWay_ = !won.empty();
        for (int side = 0; isGuided && side < (isTwoWay_ ? 2 : 1); ++side)
            guides_.push_back(std::make_unique<Guide>(shards_, workers_, mode_));
        for (std::size_t place = 0; place < roots_.route.size(); ++place) {
            if (place < roots_.forwardEnd) addRoot(roots_.route[place], kRoot, place);
            if (place >= roots_.backwardStart) addRoot(roots_.route[place], kRoot | kBackward, place);
        }
        for (const Positions& end : won) addRoot(end, kRoot | kBackward, roots_.route.size());
    }

    bool advance() override {
        if (const auto met = std::ranges::find(meets_, true, &Meet::isFound); met != meets_.end()) {
            retrace(*met);
            return false;
        }
        const std::size_t side = isTwoWay_ && work_[1] < work_[0] ? 1 : 0;
        if (!(guides_.empty() ? expandNearest(side) : expandGuided(side))) return false;
        work_[side] += 1 + shards_.messagesWaiting();
        deliver(depth_ + 1);
        return true;
    }

private:
    struct alignas(64) Meet {
        bool isFound = false;
        /// The links of the two sides; a winning move has no far one.
        Word near = 0;
        std::optional<Word> far;
    };

    static Word linkOf(RowId parent, std::uint16_t marks) { return Word{parent} << 32U | marks; }

    void addRoot(const Positions& root, std::uint16_t marks, std::size_t place) {
        forEachOffset(root.mask, [&](int offset) {
            shards_.send(
                caller(), root.key.data(),
                {.parent = static_cast<RowId>(place), .to = static_cast<std::uint8_t>(offset), .mark = marks});
        });
        // A large level has a thousand roots, whose messages together would fill the memory.
        deliver(0);
    }

    bool expandNearest(std::size_t side) {
        const auto next = OpenList::firstOf(openLists_[side]);
        if (!next) return false;
        depth_ = next->first.first;
        shards_.forEach(next->second, [this, side](Worker& worker, unsigned shard) {
            openLists_[side][shard].take({depth_, 0}, shards_.table(shard), [&](std::uint32_t row) {
                return expand(worker, shards_.idOf(shard, row), static_cast<Way>(side), false);
            });
        });
        return true;
    }

    bool expandGuided(std::size_t side) {
        const auto next = guides_[side]->next();
        if (!next) return false;
        shards_.forEach(next->rows, [this, side, turn = *next](Worker& worker, unsigned shard) {
            guides_[side]->take(turn, shard, shards_.table(shard), [&](std::uint32_t row, bool skipsTools) {
                return expand(worker, shards_.idOf(shard, row), static_cast<Way>(side), skipsTools);
            });
        });
        return true;
    }

    /// False if the round has had enough.
    bool expand(Worker& worker, RowId id, Way way, bool skipsTools) {
        const auto marks = static_cast<std::uint16_t>(way);
        leaveArea(worker, way, shards_.keyOf(id), shards_.dataOf(id)[kAreaWord], skipsTools,
                  [&](const Successor& successor) {
                      if (successor.wins) {
                          meets_[shards_.shardOf(id)] = {true, linkOf(id, marks)};
                      } else {
                          shards_.send(
                              worker, successor.key,
                              {.parent = id, .to = static_cast<std::uint8_t>(successor.to), .mark = marks});
                      }
                  });
        return !shards_.hasSentEnough(worker);
    }

    void deliver(int depth) {
        // A guess takes as long as several messages.
        shards_.forEach(4 * shards_.messagesWaiting(), [&](Worker& worker, unsigned shard) {
            shards_.deliver(shard, [&](const Message& message, const Word* key) {
                receive(worker, shard, message, key, depth);
            });
        });
    }

    void receive(Worker& worker, unsigned shard, const Message& message, const Word* key, int depth) {
        const auto [row, data, isNew] = enterArea(worker, shards_.table(shard), message, key);
        const Word link = linkOf(message.parent, message.mark);
        const auto way = static_cast<Way>(message.mark & kBackward);
        if (isNew) {
            data[kLinkWord] = link;
            if (way == Way::Backward && !isTwoWay_) return;
            if (guides_.empty()) return openLists_[static_cast<int>(way)][shard].add({depth, 0}, row);
            guides_[static_cast<int>(way)]->add(worker, shard, row, way, key, data[kAreaWord]);
        } else if (((data[kLinkWord] ^ link) & kBackward) != 0) {
            const Word known = linkOf(shards_.idOf(shard, row), data[kLinkWord] & kBackward);
            meets_[shard] = way == Way::Forward ? Meet{true, link, known} : Meet{true, known, link};
        }
    }

    /// Appends the areas from a link to its root, and gives the root's place.
    std::size_t followToRoot(Word link, std::vector<Waypoint>& path) const {
        for (; (link & kRoot) == 0; link = shards_.dataOf(link >> 32U)[kLinkWord])
            path.push_back({shards_.keyOf(link >> 32U), shards_.dataOf(link >> 32U)[kAreaWord]});
        return link >> 32U;
    }

    void retrace(const Meet& meet) {
        std::vector<Waypoint> waypoints;
        waypoints.reserve(roots_.route.size());
        for (const Positions& at : roots_.route) waypoints.push_back({at.key.data(), at.mask});
        const std::span route = waypoints;
        std::vector<Waypoint> path;
        const std::span before = route.first(followToRoot(meet.near, path) + 1);
        path.insert(path.end(), before.rbegin(), before.rend());
        std::ranges::reverse(path);
        if (meet.far) std::ranges::copy(route.subspan(followToRoot(*meet.far, path)), std::back_inserter(path));
        solution_ = movesThrough(path);
    }

    Roots roots_;
    bool isTwoWay_ = false;
    std::optional<std::vector<Move>>& solution_;
    /// These are by way. Without guides, the search goes breadth first.
    std::vector<std::unique_ptr<Guide>> guides_;
    std::array<std::vector<OpenList>, 2> openLists_;
    std::array<std::size_t, 2> work_{};
    int depth_ = 0;
    std::vector<Meet> meets_;
};

}  // namespace

std::unique_ptr<Search> makeAnySolution(SearchContext context, std::optional<std::vector<Move>>& solution) {
    return std::make_unique<AnySolution>(
        context, AnySolution::Roots{context.workers.space(context.mode).origins(Way::Forward), 1, 1}, true,
        solution);
}

std::unique_ptr<Search> makeDetour(SearchContext context, std::span<const PathStep> known, bool isGuided,
                                   std::optional<std::vector<Move>>& solution) {
    AnySolution::Roots roots{.forwardEnd = known.size(), .backwardStart = known.size()};
    for (std::size_t place = 0; place < known.size(); ++place) {
        roots.route.push_back(known[place].at);
        if (context.mode.restriction.allows(known[place].deeds)) continue;
        roots.forwardEnd = std::min(roots.forwardEnd, place + 1);
        roots.backwardStart = place + 1;
    }
    return std::make_unique<AnySolution>(context, std::move(roots), isGuided, solution);
}

}  // namespace tileproof::solver
