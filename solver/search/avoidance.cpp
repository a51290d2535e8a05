// A row is an area:   key | area | depth: 32, is on the known solution: 1, is queued: 1 | a bit for each deed
//
// A bit says that some path to the row has avoided that deed of the plan. Where paths meet the bits are united, and
// a row whose bits grow is queued again, until nothing changes: one pass is not enough, as a longer path may reach
// an expanded row without a deed. So the order of the queue cannot change the answer.
//
// A path that has done every deed can avoid none later, so it is not followed. A path that joins the known solution
// can finish along it, so it need not be followed to a win.

#include <bitset>

#include "core/rules/bit_fields.h"
#include "solver/search/areas.h"
#include "solver/search/guide.h"
#include "solver/search/searches.h"

namespace tileproof::solver {
namespace {

constexpr std::size_t kFlagsWord = 1;
constexpr std::size_t kBitsWord = 2;
constexpr Word kQueued = 1;
constexpr Word kOnRoute = 2;

class Avoidance final : public Search {
public:
    Avoidance(SearchContext context, const Plan& plan, std::span<const PathStep> known, AvoidanceOrder order,
              std::optional<Deed>& avoidable)
        : Search(context.workers, context.mode, {kBitsWord + wordsFor(plan.size()), wordsFor(plan.size())},
                 context.isSharded),
          plan_(plan),
          words_(wordsFor(plan.size())),
          order_(order),
          avoidable_(avoidable),
          openLists_(makeOpenLists(shards_, workers_.tracker().memory())),
          parts_(shards_.count(), {.bits = Bits(words_)}) {
        if (order == AvoidanceOrder::Guided) guide_ = std::make_unique<Guide>(shards_, workers_, mode_);
        for (const Deed deed : plan) planFilter_[filterIndexOf(deed)] = true;
        Bits all(words_);
        for (std::size_t index = 0; index < plan.size(); ++index)
            all[index / kWordBits] |= Word{1} << index % kWordBits;

        avoidedAhead_.resize(known.size() + 1, all);
        for (std::size_t place = known.size(); place-- > 0;) {
            avoidedAhead_[place] = avoidedAhead_[place + 1];
            clearDone(known[place].deeds, avoidedAhead_[place].data());
        }
        for (std::size_t place = 0; place < known.size(); ++place) {
            const Positions& at = known[place].at;
            const Message message{.to = static_cast<std::uint8_t>(std::countr_zero(at.mask)),
                                  .value = static_cast<std::uint32_t>(place)};
            std::ranges::copy(all, shards_.send(caller(), at.key.data(), message));
            clearDone(known[place].deeds, all.data());
        }
        deliver();
    }

    bool advance() override {
        for (const ShardState& part : parts_) avoidable_ = part.found ? part.found : avoidable_;
        if (avoidable_ || !(guide_ ? expandGuided() : expandFirst())) return false;
        deliver();
        return true;
    }

private:
    using Bits = std::vector<Word>;

    struct alignas(64) ShardState {
        std::optional<Deed> found;
        /// For each row on the known solution, what the rest of that avoids.
        std::map<std::uint32_t, Bits> ahead;
        Bits bits;
    };

    static constexpr unsigned kFilterBits = 12;
    static std::size_t filterIndexOf(Deed deed) { return deed * 0x9E3779B1U >> (32 - kFilterBits); }

    void clearDone(std::span<const Deed> done, Word* bits) const {
        for (const Deed deed : done) {
            if (!planFilter_[filterIndexOf(deed)]) continue;
            const std::size_t index = std::ranges::lower_bound(plan_, deed) - plan_.begin();
            if (index < plan_.size() && plan_[index] == deed)
                bits[index / kWordBits] &= ~(Word{1} << index % kWordBits);
        }
    }

    /// A deed that both have avoided.
    [[nodiscard]] std::optional<Deed> sharedBy(const Word* one, const Word* other) const {
        for (std::size_t index = 0; index < words_; ++index) {
            if (const Word both = one[index] & other[index]; both != 0)
                return plan_[(index * kWordBits) + std::countr_zero(both)];
        }
        return std::nullopt;
    }

    bool expandFirst() {
        const auto first = OpenList::firstOf(openLists_);
        if (!first) return false;
        shards_.forEach(first->second, [this, rank = first->first](Worker& worker, unsigned shard) {
            openLists_[shard].take(rank, shards_.table(shard), [&](std::uint32_t row) {
                Word& flags = shards_.dataOf(shards_.idOf(shard, row))[kFlagsWord];
                return (std::exchange(flags, flags & ~kQueued) & kQueued) == 0 || expand(worker, shard, row, false);
            });
        });
        return true;
    }

    bool expandGuided() {
        const auto next = guide_->next();
        if (!next) return false;
        shards_.forEach(next->rows, [this, turn = *next](Worker& worker, unsigned shard) {
            guide_->take(turn, shard, shards_.table(shard), [&](std::uint32_t row, bool skipsTools) {
                return expand(worker, shard, row, skipsTools);
            });
        });
        return true;
    }

    /// False if the round has had enough.
    bool expand(Worker& worker, unsigned shard, std::uint32_t row, bool skipsTools) {
        ShardState& part = parts_[shard];
        const Word* const key = shards_.table(shard)[row];
        const Word* const data = key + shards_.keyWords();
        const auto depth = static_cast<std::uint32_t>(data[kFlagsWord] >> 32U);
        leaveArea(worker, Way::Forward, key, data[kAreaWord], skipsTools, [&](const Successor& successor) {
            Word* const bits = part.bits.data();
            for (std::size_t index = 0; index < words_; ++index) bits[index] = data[kBitsWord + index];
            clearDone(successor.deeds, bits);
            const auto avoided = sharedBy(bits, bits);
            if (!avoided) return;
            if (successor.wins) {
                part.found = avoided;
                return;
            }
            Word* const payload =
                shards_.send(worker, successor.key,
                             {.parent = 0, .to = static_cast<std::uint8_t>(successor.to), .value = depth + 1});
            for (std::size_t index = 0; index < words_; ++index) payload[index] = bits[index];
        });
        return !part.found && !shards_.hasSentEnough(worker);
    }

    void deliver() {
        shards_.forEach(shards_.messagesWaiting(), [this](Worker& worker, unsigned shard) {
            shards_.deliver(shard,
                            [&](const Message& message, const Word* key) { receive(worker, shard, message, key); });
        });
    }

    void receive(Worker& worker, unsigned shard, const Message& message, const Word* key) {
        const auto [row, data, isNew] = enterArea(worker, shards_.table(shard), message, key);
        if (isNew) data[kFlagsWord] = 0;
        Word* const known = data + kBitsWord;
        bool grew = false;
        for (std::size_t index = 0; index < words_; ++index) {
            const Word before = isNew ? 0 : known[index];
            known[index] = before | key[shards_.keyWords() + index];
            grew |= known[index] != before;
        }
        ShardState& part = parts_[shard];
        const bool isSeed = message.parent == kNoRow;
        if (isSeed) {
            // Seeds come in order, and a later one has less ahead of it.
            data[kFlagsWord] |= kOnRoute;
            part.ahead[row] = avoidedAhead_[message.value];
        }
        if ((grew || isSeed) && (data[kFlagsWord] & kOnRoute) != 0 && !part.found)
            part.found = sharedBy(known, part.ahead[row].data());
        if (grew && guide_) return guide_->add(worker, shard, row, Way::Forward, key, data[kAreaWord]);
        // Only under Thorough does a queued row gain a better rank by growing.
        if (!grew || ((data[kFlagsWord] & kQueued) != 0 && order_ != AvoidanceOrder::Thorough)) return;
        const std::uint32_t depth = isSeed && order_ == AvoidanceOrder::Nearby ? 0 : message.value;
        data[kFlagsWord] = Word{depth} << 32U | (data[kFlagsWord] & kOnRoute) | kQueued;

        int rank = static_cast<int>(depth);
        if (order_ == AvoidanceOrder::Thorough) {
            rank = 0;
            for (std::size_t index = 0; index < words_; ++index) rank -= std::popcount(known[index]);
        } else if (order_ == AvoidanceOrder::Bounded) {
            const int bound = worker.space->bound(key, message.to);
            if (bound == Space::kHopeless) return;
            rank += bound;
        }
        openLists_[shard].add({rank, 0}, row);
    }

    const Plan& plan_;
    std::size_t words_;
    AvoidanceOrder order_;
    std::optional<Deed>& avoidable_;
    /// Tells at once of most deeds that they are not in the plan.
    std::bitset<std::size_t{1} << kFilterBits> planFilter_;
    /// For each place on the known solution.
    std::vector<Bits> avoidedAhead_;
    std::vector<OpenList> openLists_;
    /// In their place, for the guided order.
    std::unique_ptr<Guide> guide_;
    std::vector<ShardState> parts_;
};

}  // namespace

std::unique_ptr<Search> makeAvoidance(SearchContext context, const Plan& plan, std::span<const PathStep> known,
                                      AvoidanceOrder order, std::optional<Deed>& avoidable) {
    return std::make_unique<Avoidance>(context, plan, known, order, avoidable);
}

}  // namespace tileproof::solver
