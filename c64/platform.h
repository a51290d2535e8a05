#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace tileproof::c64 {

using Bytes = std::vector<std::uint8_t>;

/// Where a program that starts with RUN is loaded.
inline constexpr std::uint16_t kLoadAddress = 0x0801;
/// Of the text screen.
inline constexpr int kColumns = 40;

/// From `first` up to, but without, `end`.
struct Addresses {
    std::size_t first = 0;
    std::size_t end = 0;

    bool operator==(const Addresses&) const = default;
    [[nodiscard]] std::size_t size() const { return end - first; }
};

constexpr std::uint8_t low(std::size_t value) {
    return static_cast<std::uint8_t>(value);
}

constexpr std::uint8_t high(std::size_t value) {
    return static_cast<std::uint8_t>(value >> 8U);
}

/// Low byte first.
inline void appendWords(Bytes& bytes, std::initializer_list<std::size_t> words) {
    for (const std::size_t word : words) {
        bytes.push_back(low(word));
        bytes.push_back(high(word));
    }
}

}  // namespace tileproof::c64
