#pragma once

#include <algorithm>
#include <vector>

#include "core/games/puzzlescript/compile/bits.h"

namespace tileproof::puzzlescript {

/// A bit for each cell of a board, in the board's order.
class Cells {
public:
    Cells() = default;
    explicit Cells(std::size_t cells) : words_(wordsFor(cells)) {}

    bool operator==(const Cells&) const = default;
    [[nodiscard]] std::span<const Word> words() const { return words_; }
    [[nodiscard]] bool has(std::size_t cell) const { return hasBit(words_.data(), cell); }
    [[nodiscard]] bool isEmpty() const {
        return std::ranges::all_of(words_, [](Word word) { return word == 0; });
    }
    [[nodiscard]] int count() const {
        int count = 0;
        for (const Word word : words_) count += std::popcount(word);
        return count;
    }

    void add(std::size_t cell) { words_[cell / kWordBits] |= bitIn(cell); }
    void clear() { std::ranges::fill(words_, 0); }

    // In these, cell `i` is paired with the other's cell `i + offset`, which may be off the board and so not in it.
    // Those that change it say whether they did.
    bool add(const Cells& other, int offset = 0) {
        return combine(other, offset, [](Word mine, Word theirs) { return mine | theirs; });
    }
    bool remove(const Cells& other, int offset = 0) {
        return combine(other, offset, [](Word mine, Word theirs) { return mine & ~theirs; });
    }
    bool keepOnly(const Cells& other, int offset = 0) {
        return combine(other, offset, [](Word mine, Word theirs) { return mine & theirs; });
    }
    [[nodiscard]] bool meets(const Cells& other, int offset = 0) const { return hasAnyWith(other, offset, 0); }
    [[nodiscard]] bool isWithin(const Cells& other, int offset = 0) const {
        return !hasAnyWith(other, offset, ~Word{0});
    }

private:
    [[nodiscard]] Word wordAt(std::ptrdiff_t index) const {
        return index >= 0 && index < std::ssize(words_) ? words_[index] : 0;
    }

    [[nodiscard]] Word shifted(std::size_t index, int offset) const {
        const std::ptrdiff_t first = static_cast<std::ptrdiff_t>(index) + (offset >> 6);
        return bitsAcross(wordAt(first), wordAt(first + 1), static_cast<unsigned>(offset) % kWordBits);
    }

    template <class Operation>
    bool combine(const Cells& other, int offset, Operation operation) {
        Word changes = 0;
        for (std::size_t index = 0; index < words_.size(); ++index) {
            const Word next = operation(words_[index], other.shifted(index, offset));
            changes |= std::exchange(words_[index], next) ^ next;
        }
        return changes != 0;
    }

    [[nodiscard]] bool hasAnyWith(const Cells& other, int offset, Word flip) const {
        for (std::size_t index = 0; index < words_.size(); ++index) {
            if ((words_[index] & (other.shifted(index, offset) ^ flip)) != 0) return true;
        }
        return false;
    }

    std::vector<Word> words_;
};

}  // namespace tileproof::puzzlescript
