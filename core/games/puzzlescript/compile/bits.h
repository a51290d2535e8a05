#pragma once

// Rows of bits in words, with the lowest bit first.

#include <bit>
#include <span>
#include <utility>

#include "core/rules/bit_fields.h"

namespace tileproof::puzzlescript {

constexpr Word bitIn(std::size_t index) {
    return Word{1} << (index % kWordBits);
}

inline bool hasBit(const Word* words, std::size_t index) {
    return (words[index / kWordBits] & bitIn(index)) != 0;
}

/// The 64 bits that start `shift` bits into the lower of two words.
constexpr Word bitsAcross(Word low, Word high, unsigned shift) {
    return (low >> shift) | (high << 1U << (kWordBits - 1 - shift));
}

/// The word is the one of this number in its row.
template <class Visit>
void forEachBit(Word word, std::size_t number, Visit visit) {
    for (; word != 0; word &= word - 1) visit((number * kWordBits) + std::countr_zero(word));
}

template <class Visit>
void forEachBit(std::span<const Word> words, Visit visit) {
    for (std::size_t index = 0; index < words.size(); ++index) forEachBit(words[index], index, visit);
}

}  // namespace tileproof::puzzlescript
