#pragma once

#include <bit>
#include <deque>

#include "core/game/bit_fields.h"
#include "solver/expander.h"

namespace tileproof::solver {

/// Decides whether every solution does all the deeds of a plan.
///
/// Each state carries a bit for each of those deeds that some path to it has avoided. Where paths meet the
/// bits are united, and a state whose bits grow is queued again, until nothing changes: one pass is not enough,
/// as a longer path may reach an expanded state without a deed. A path that has done every deed can avoid
/// none later, so it is not followed.
template <Rules R>
class AvoidanceSearch {
public:
    AvoidanceSearch(R& rules, const R::State& start, const Plan& plan, const Restriction& restriction, Meter& meter)
        : plan_(plan),
          words_(wordsFor(plan.size())),
          store_(rules.packedWords(), meter),
          avoided_(meter, words_),
          isQueued_(meter),
          queue_(&meter),
          expander_(rules, start, restriction, meter),
          batch_(rules, store_),
          bits_(words_) {
        for (std::size_t index = 0; index < plan.size(); ++index)
            bits_[index / kWordBits] |= Word{1} << index % kWordBits;
        batch_.add(start, bits_, *this);
        batch_.flush(*this);
    }

    std::optional<Deed> search() {
        std::optional<Deed> found;
        while (!queue_.empty() && !found) {
            const StateId id = queue_.front();
            queue_.pop_front();
            isQueued_[id] = false;
            expander_.expand(store_[id], [&](Move, const auto& state, const DeedSink& sink) {
                const auto avoidedDeed = carryBits(id, sink.deeds);
                if (!avoidedDeed) return;
                if (state.status == Status::Won) {
                    found = avoidedDeed;
                } else {
                    batch_.add(state, bits_, *this);
                }
            });
            if (queue_.empty()) batch_.flush(*this);
        }
        return found;
    }

    /// Receives from the batch.
    void operator()(StateStore::Entry entry, const std::vector<Word>& bits) {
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
        if (grew && !std::exchange(isQueued_[entry.id], true)) queue_.push_back(entry.id);
    }

private:
    /// Sets `bits_` to what is still avoided after a move from a state, and gives one such deed.
    std::optional<Deed> carryBits(StateId from, const std::vector<Deed>& done) {
        const Word* const before = avoided_.row(from);
        for (std::size_t index = 0; index < words_; ++index) bits_[index] = before[index];
        for (const Deed deed : done) {
            const std::size_t index = std::ranges::lower_bound(plan_, deed) - plan_.begin();
            if (index < plan_.size() && plan_[index] == deed)
                bits_[index / kWordBits] &= ~(Word{1} << index % kWordBits);
        }
        for (std::size_t index = 0; index < words_; ++index) {
            if (bits_[index] != 0) return plan_[(index * kWordBits) + std::countr_zero(bits_[index])];
        }
        return std::nullopt;
    }

    const Plan& plan_;
    std::size_t words_;
    StateStore store_;
    Column<Word> avoided_;
    Column<bool> isQueued_;
    std::pmr::deque<StateId> queue_;
    Expander<R, DeedSink> expander_;
    Batch<R, std::vector<Word>> batch_;
    std::vector<Word> bits_;
};

}  // namespace tileproof::solver
