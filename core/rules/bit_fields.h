#pragma once

// Fields of under 64 bits, laid end to end across words, lowest bit first.

#include <algorithm>
#include <bit>
#include <cstddef>

#include "core/rules/rules.h"

namespace tileproof {

inline constexpr unsigned kWordBits = 64;

/// The width of a field that holds 0 to `most`.
constexpr unsigned bitsFor(std::size_t most) {
    return static_cast<unsigned>(std::bit_width(most));
}

/// Never 0, so that every state has an address.
constexpr std::size_t wordsFor(std::size_t bits) {
    return std::max<std::size_t>(1, (bits + kWordBits - 1) / kWordBits);
}

class BitWriter {
public:
    BitWriter(Word* words, std::size_t count) : word_(words) { std::fill_n(words, count, 0); }

    void write(Word value, unsigned bits) {
        if (bits == 0) return;
        *word_ |= value << used_;
        used_ += bits;
        if (used_ < kWordBits) return;
        used_ -= kWordBits;
        ++word_;
        if (used_ > 0) *word_ = value >> (bits - used_);
    }

private:
    Word* word_;
    unsigned used_ = 0;
};

class BitReader {
public:
    explicit BitReader(const Word* words) : word_(words) {}

    Word read(unsigned bits) {
        if (bits == 0) return 0;
        Word value = *word_ >> used_;
        used_ += bits;
        if (used_ >= kWordBits) {
            used_ -= kWordBits;
            ++word_;
            if (used_ > 0) value |= *word_ << (bits - used_);
        }
        return value & (~Word{0} >> (kWordBits - bits));
    }

private:
    const Word* word_;
    unsigned used_ = 0;
};

}  // namespace tileproof
