// A row is an area:   key | area | depth: 32, is on the known solution: 1, is queued: 1 | a bit for each deed
//
// A bit says that some path to the row has avoided that deed of the plan. Where paths meet the bits are united, and
// a row whose bits grow is queued again, until nothing changes: one pass is not enough, as a longer path may reach
// an expanded row without a deed. So the order of the queue cannot change the answer.
//
// A path that has done every deed can avoid none later, so it is not followed. A path that joins the known solution
// can finish along it, so it need not be followed to a win.

#include <bitset>

#include "core/game/bit_fields.h"
#include "solver/engine/agenda.h"
#include "solver/search/areas.h"
#include "solver/search/searches.h"

namespace tileproof::solver {
namespace {

constexpr std::size_t kFlagsWord = 1;
constexpr std::size_t kBitsWord = 2;
constexpr Word kQueued = 1;
constexpr Word kOnRoute = 2;

class Avoidance final : public Search {
public:
    Avoidance(Brief brief, const Plan& plan, std::span<const Stop> known, Spread spread,
              std::optional<Deed>& avoidable)
        : Search(brief.crew, brief.terms, {kBitsWord + wordsFor(plan.size()), wordsFor(plan.size())}, brief.isWide),
          plan_(plan),
          words_(wordsFor(plan.size())),
          spread_(spread),
          avoidable_(avoidable),
          agendas_(makeAgendas(shards_, crew_.meter().memory())),
          lanes_(shards_.count(), {.bits = Bits(words_)}) {
        for (const Deed deed : plan) sieve_[sift(deed)] = true;
        Bits all(words_);
        for (std::size_t index = 0; index < plan.size(); ++index)
            all[index / kWordBits] |= Word{1} << index % kWordBits;

        avoidedAhead_.resize(known.size() + 1, all);
        for (std::size_t place = known.size(); place-- > 0;) {
            avoidedAhead_[place] = avoidedAhead_[place + 1];
            strike(known[place].deeds, avoidedAhead_[place].data());
        }
        for (std::size_t place = 0; place < known.size(); ++place) {
            const Positions& at = known[place].at;
            const Letter letter{.to = static_cast<std::uint8_t>(std::countr_zero(at.spots)),
                                .value = static_cast<std::uint32_t>(place)};
            std::ranges::copy(all, shards_.post(caller(), at.key.data(), letter));
            strike(known[place].deeds, all.data());
        }
        deliver();
    }

    bool advance() override {
        for (const Lane& lane : lanes_) avoidable_ = lane.found ? lane.found : avoidable_;
        const auto first = Agenda::firstOf(agendas_);
        if (avoidable_ || !first) return false;
        shards_.forEach(first->second, [this, rank = first->first](Worker& worker, unsigned shard) {
            expand(worker, shard, rank);
        });
        deliver();
        return true;
    }

private:
    using Bits = std::vector<Word>;

    struct alignas(64) Lane {
        std::optional<Deed> found;
        /// For each row on the known solution, what the rest of that avoids.
        std::map<std::uint32_t, Bits> ahead;
        Bits bits;
    };

    static constexpr unsigned kSieveBits = 12;
    static std::size_t sift(Deed deed) { return deed * 0x9E3779B1U >> (32 - kSieveBits); }

    void strike(std::span<const Deed> done, Word* bits) const {
        for (const Deed deed : done) {
            if (!sieve_[sift(deed)]) continue;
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

    void expand(Worker& worker, unsigned shard, Agenda::Rank rank) {
        const Table& table = shards_.table(shard);
        Lane& lane = lanes_[shard];
        agendas_[shard].take(rank, table, [&](std::uint32_t row) {
            Word* const data = table[row] + shards_.keyWords();
            if ((data[kFlagsWord] & kQueued) == 0) return true;
            data[kFlagsWord] &= ~kQueued;
            const auto depth = static_cast<std::uint32_t>(data[kFlagsWord] >> 32U);
            leaveArea(worker, Way::Forward, table[row], data[kAreaWord], [&](const Exit& exit) {
                Word* const bits = lane.bits.data();
                for (std::size_t index = 0; index < words_; ++index) bits[index] = data[kBitsWord + index];
                strike(exit.deeds, bits);
                const auto avoided = sharedBy(bits, bits);
                if (!avoided) return;
                if (exit.wins) {
                    lane.found = avoided;
                    return;
                }
                Word* const enclosed = shards_.post(
                    worker, exit.key, {.parent = 0, .to = static_cast<std::uint8_t>(exit.to), .value = depth + 1});
                for (std::size_t index = 0; index < words_; ++index) enclosed[index] = bits[index];
            });
            return !lane.found && !shards_.hasPostedEnough(worker);
        });
    }

    void deliver() {
        shards_.forEach(shards_.lettersWaiting(), [this](Worker& worker, unsigned shard) {
            shards_.deliver(shard,
                            [&](const Letter& letter, const Word* key) { receive(worker, shard, letter, key); });
        });
    }

    void receive(Worker& worker, unsigned shard, const Letter& letter, const Word* key) {
        const auto [row, data, isNew] = enterArea(worker, shards_.table(shard), letter, key);
        if (isNew) data[kFlagsWord] = 0;
        Word* const known = data + kBitsWord;
        bool grew = false;
        for (std::size_t index = 0; index < words_; ++index) {
            const Word before = isNew ? 0 : known[index];
            known[index] = before | key[shards_.keyWords() + index];
            grew |= known[index] != before;
        }
        Lane& lane = lanes_[shard];
        const bool isSeed = letter.parent == kNoRow;
        if (isSeed) {
            // Seeds come in order, and a later one has less ahead of it.
            data[kFlagsWord] |= kOnRoute;
            lane.ahead[row] = avoidedAhead_[letter.value];
        }
        if ((grew || isSeed) && (data[kFlagsWord] & kOnRoute) != 0 && !lane.found)
            lane.found = sharedBy(known, lane.ahead[row].data());
        // Only under Thorough does a queued row gain a better rank by growing.
        if (!grew || ((data[kFlagsWord] & kQueued) != 0 && spread_ != Spread::Thorough)) return;
        const std::uint32_t depth = isSeed && spread_ == Spread::Nearby ? 0 : letter.value;
        data[kFlagsWord] = Word{depth} << 32U | (data[kFlagsWord] & kOnRoute) | kQueued;

        int rank = static_cast<int>(depth);
        if (spread_ == Spread::Thorough) {
            rank = 0;
            for (std::size_t index = 0; index < words_; ++index) rank -= std::popcount(known[index]);
        } else if (spread_ == Spread::Bounded) {
            const int bound = worker.space->bound(key, letter.to);
            if (bound == Space::kHopeless) return;
            rank += bound;
        }
        agendas_[shard].add({rank, 0}, row);
    }

    const Plan& plan_;
    std::size_t words_;
    Spread spread_;
    std::optional<Deed>& avoidable_;
    /// Tells at once of most deeds that they are not in the plan.
    std::bitset<std::size_t{1} << kSieveBits> sieve_;
    /// For each place on the known solution.
    std::vector<Bits> avoidedAhead_;
    std::vector<Agenda> agendas_;
    std::vector<Lane> lanes_;
};

}  // namespace

std::unique_ptr<Search> makeAvoidance(Brief brief, const Plan& plan, std::span<const Stop> known, Spread spread,
                                      std::optional<Deed>& avoidable) {
    return std::make_unique<Avoidance>(brief, plan, known, spread, avoidable);
}

}  // namespace tileproof::solver
