#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace tileproof::c64 {

/// A likeness of the sound chip of a PAL machine, near enough to know a tune by.
class Sid {
public:
    explicit Sid(int sampleRate) : sampleRate_(sampleRate) {}

    /// The next sample, given the registers from $D400.
    std::int16_t next(std::span<const std::uint8_t> registers);

private:
    struct Voice {
        /// From 0 to 1.
        double phase = 0;
        double level = 0;
        double noise = 0;
        bool hasPeaked = false;
        bool hasWrapped = false;
    };

    /// From -1 to 1. `before` is the voice that may sync or ring it.
    double wave(Voice& voice, const Voice& before, std::span<const std::uint8_t> registers);
    void shape(Voice& voice, std::span<const std::uint8_t> registers) const;

    double sampleRate_;
    std::array<Voice, 3> voices_;
    std::uint32_t random_ = 1;
    double lowPass_ = 0;
    double bandPass_ = 0;
};

}  // namespace tileproof::c64
