#pragma once

// Each packed state is stored once and known by an id, given out in order of arrival.
//
// The index is an open-addressed table of slots:   top 32 bits of the hash | id + 1   (0 is empty)
// The hash bits say where a slot belongs, so growing never looks at a state, and they spare most comparisons.
// They never decide: states are equal only if all their words are.

#include <cstdint>
#include <memory_resource>
#include <vector>

#include "core/game/rules.h"
#include "solver/column.h"
#include "solver/meter.h"

namespace tileproof::solver {

using StateId = std::uint32_t;

class StateStore {
public:
    using Hash = std::uint32_t;

    struct Entry {
        StateId id;
        bool isNew;
    };

    StateStore(std::size_t words, Meter& meter);

    [[nodiscard]] std::size_t size() const { return states_.size(); }
    const Word* operator[](StateId id) const { return states_.row(id); }

    [[nodiscard]] Hash hashOf(const Word* state) const {
        Word hash = 0;
        for (std::size_t index = 0; index < words_; ++index) {
            hash = (hash ^ state[index]) * 0x9E3779B97F4A7C15;
            hash ^= hash >> 32U;
        }
        return static_cast<Hash>(hash * 0xBF58476D1CE4E5B9 >> 32U);
    }

    // Unless it is inlined early, GCC takes this for a call with no effect and drops it.
    [[gnu::always_inline]] void prefetch(Hash hash) const { __builtin_prefetch(&slots_[hash >> shift_]); }

    Entry insert(const Word* state, Hash hash) {
        if (size() == capacity_) grow();
        std::size_t at = hash >> shift_;
        for (; slots_[at] != 0; at = (at + 1) & (slots_.size() - 1)) {
            const StateId id = static_cast<StateId>(slots_[at]) - 1;
            if (slots_[at] >> 32U == hash && isSame(states_.row(id), state)) return {id, false};
        }
        meter_.countState();
        Word* const stored = states_.addRow();
        for (std::size_t index = 0; index < words_; ++index) stored[index] = state[index];
        slots_[at] = Slot{hash} << 32U | size();
        return {static_cast<StateId>(size() - 1), true};
    }

private:
    using Slot = std::uint64_t;

    [[nodiscard]] bool isSame(const Word* one, const Word* other) const {
        for (std::size_t index = 0; index < words_; ++index) {
            if (one[index] != other[index]) return false;
        }
        return true;
    }

    void grow();

    std::size_t words_;
    Meter& meter_;
    Column<Word> states_;
    std::pmr::vector<Slot> slots_;
    unsigned shift_;
    std::size_t capacity_;
};

}  // namespace tileproof::solver
