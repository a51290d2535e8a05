#pragma once

// A row is a key and then the words that a search keeps about it. Rows are numbered in the order added.
//
// The index is an open-addressed table of slots:   the hash | the row's number + 1   (0 is empty)
// The hash says where a slot belongs, so growing never looks at a row, and it spares most comparisons. It never
// decides: keys are equal only if all their words are.

#include "core/rules/rules.h"
#include "solver/engine/budget_tracker.h"
#include "solver/engine/column.h"

namespace tileproof::solver {

using Hash = std::uint32_t;

class alignas(64) Table {
public:
    struct Entry {
        std::uint32_t number;
        /// The words after the key, which the caller must fill if the row is new.
        Word* data;
        bool isNew;
    };

    Table(std::size_t keyWords, std::size_t dataWords, std::size_t mostRows, BudgetTracker& tracker);

    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    Word* operator[](std::size_t number) const { return rows_.row(number); }

    // Unless they are inlined early, GCC takes these for calls with no effect and drops them.
    [[gnu::always_inline]] void prefetchSlot(Hash hash) const { __builtin_prefetch(&slots_[hash >> shift_]); }
    [[gnu::always_inline]] void prefetchRow(std::size_t number) const { __builtin_prefetch(rows_.row(number)); }
    [[gnu::always_inline]] void prefetchMatch(Hash hash) const {
        std::size_t at = hash >> shift_;
        while (slots_[at] != 0 && slots_[at] >> 32U != hash) at = (at + 1) & (slots_.size() - 1);
        if (slots_[at] != 0) prefetchRow(static_cast<std::uint32_t>(slots_[at]) - 1);
    }

    /// The row with this key whose data `fits`, or else a new one.
    template <class Fits>
    Entry insert(const Word* key, Hash hash, Fits fits) {
        if (size() == capacity_) grow();
        std::size_t at = hash >> shift_;
        for (; slots_[at] != 0; at = (at + 1) & (slots_.size() - 1)) {
            if (slots_[at] >> 32U != hash) continue;
            const std::uint32_t number = static_cast<std::uint32_t>(slots_[at]) - 1;
            Word* const row = rows_.row(number);
            if (isSame(row, key) && fits(row + keyWords_)) return {number, row + keyWords_, false};
        }
        Word* const row = rows_.addRow();
        for (std::size_t index = 0; index < keyWords_; ++index) row[index] = key[index];
        slots_[at] = Slot{hash} << 32U | size();
        return {static_cast<std::uint32_t>(size() - 1), row + keyWords_, true};
    }

private:
    using Slot = std::uint64_t;

    [[nodiscard]] bool isSame(const Word* one, const Word* other) const {
        for (std::size_t index = 0; index < keyWords_; ++index) {
            if (one[index] != other[index]) return false;
        }
        return true;
    }

    void grow();

    std::size_t keyWords_;
    std::size_t mostRows_;
    BudgetTracker& tracker_;
    Column<Word, std::dynamic_extent> rows_;
    Column<Slot> slots_;
    unsigned shift_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace tileproof::solver
