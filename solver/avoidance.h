#pragma once

#include <bit>
#include <deque>
#include <map>

#include "core/game/bit_fields.h"
#include "solver/expander.h"

namespace tileproof::solver {

/// Decides whether every solution does all the deeds of a plan.
///
/// Each state carries a bit for each of those deeds that some path to it has avoided. Where paths meet the
/// bits are united, and a state whose bits grow is queued again, until nothing changes: one pass is not enough,
/// as a longer path may reach an expanded state without a deed. A path that has done every deed can avoid
/// none later, so it is not followed.
///
/// The order of the queue cannot change the answer. A guided search takes it in A*'s order, to meet a win early.
template <Rules R>
class AvoidanceSearch {
public:
    AvoidanceSearch(R& rules, const R::State& start, const Plan& plan, const Restriction& restriction,
                    bool isGuided, Meter& meter)
        : rules_(rules),
          plan_(plan),
          isGuided_(isGuided),
          words_(wordsFor(plan.size())),
          store_(rules.packedWords(), meter),
          avoided_(meter, words_),
          isQueued_(meter),
          queue_(&meter),
          expander_(rules, start, restriction, meter),
          batch_(rules, store_),
          arrival_{std::vector<Word>(words_)} {
        for (std::size_t index = 0; index < plan.size(); ++index)
            arrival_.bits[index / kWordBits] |= Word{1} << index % kWordBits;
        batch_.add(start, arrival_, *this);
        batch_.flush(*this);
    }

    std::optional<Deed> search() {
        std::optional<Deed> found;
        while (!queue_.empty() && !found) {
            auto& bucket = queue_.begin()->second;
            const StateId id = bucket.front().id;
            const int depth = bucket.front().depth;
            bucket.pop_front();
            isQueued_[id] = false;
            expander_.expand(store_[id], [&](Move, const auto& state, const DeedSink& sink) {
                const auto avoidedDeed = carryBits(id, sink.deeds);
                if (!avoidedDeed) return;
                if (state.status == Status::Won) {
                    found = avoidedDeed;
                } else {
                    arrival_.depth = depth + 1;
                    arrival_.estimate = isGuided_ ? depth + 1 + rules_.lowerBound(state) : 0;
                    batch_.add(state, arrival_, *this);
                }
            });
            if (bucket.empty()) batch_.flush(*this);
            while (!queue_.empty() && queue_.begin()->second.empty()) queue_.erase(queue_.begin());
        }
        return found;
    }

    struct Arrival {
        std::vector<Word> bits;
        int depth = 0;
        int estimate = 0;
    };

    /// Receives from the batch.
    void operator()(StateStore::Entry entry, const Arrival& arrival) {
        const std::vector<Word>& bits = arrival.bits;
        if (entry.isNew) {
            std::fill_n(avoided_.addRow(), words_, 0);
            *isQueued_.addRow() = false;
        }
        Word* const known = avoided_.row(entry.id);
        bool grew = false;
        for (std::size_t index = 0; index < words_; ++index) {
            grew |= (bits[index] & ~known[index]) != 0;
            known[index] |= bits[index];
        }
        if (grew && !std::exchange(isQueued_[entry.id], true))
            queue_[arrival.estimate].push_back({entry.id, arrival.depth});
    }

private:
    struct Waiting {
        StateId id;
        int depth;
    };

    /// Sets the arrival's bits to what is still avoided after a move from a state, and gives one such deed.
    std::optional<Deed> carryBits(StateId from, const std::vector<Deed>& done) {
        const Word* const before = avoided_.row(from);
        for (std::size_t index = 0; index < words_; ++index) arrival_.bits[index] = before[index];
        for (const Deed deed : done) {
            const std::size_t index = std::ranges::lower_bound(plan_, deed) - plan_.begin();
            if (index < plan_.size() && plan_[index] == deed)
                arrival_.bits[index / kWordBits] &= ~(Word{1} << index % kWordBits);
        }
        for (std::size_t index = 0; index < words_; ++index) {
            if (arrival_.bits[index] != 0)
                return plan_[(index * kWordBits) + std::countr_zero(arrival_.bits[index])];
        }
        return std::nullopt;
    }

    R& rules_;
    const Plan& plan_;
    bool isGuided_;
    std::size_t words_;
    StateStore store_;
    Column<Word> avoided_;
    Column<bool> isQueued_;
    /// By estimate.
    std::pmr::map<int, std::pmr::deque<Waiting>> queue_;
    Expander<R, DeedSink> expander_;
    Batch<R, Arrival> batch_;
    Arrival arrival_;
};

}  // namespace tileproof::solver
