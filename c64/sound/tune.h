#pragma once

#include <string_view>

#include "c64/platform.h"
#include "core/text/diagnostic.h"

namespace tileproof::c64 {

/// Music with its own player, which works only at its own address.
struct Tune {
    Bytes bytes;
    std::uint16_t address = 0;
    std::uint16_t init = 0;
    std::uint16_t play = 0;
    /// From 0.
    std::uint8_t song = 0;
    /// Calls of `play` in a second.
    std::uint8_t rate = 50;
    /// The memory that it is in or writes to.
    Addresses memory;
    Bytes zeroPage;

    bool operator==(const Tune&) const = default;
};

/// Reads a .sid file, and plays it for some minutes to learn what it uses. Fails if a game cannot live with that,
/// or it is not within `room`.
Result<Tune> readTune(std::string_view file, Addresses room);

/// How a tune that has been read starts, in one channel.
std::vector<std::int16_t> samplesOf(const Tune& tune, int seconds, int sampleRate);

}  // namespace tileproof::c64
