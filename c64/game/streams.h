#pragma once

#include "c64/game/release.h"
#include "c64/game/screen_text.h"
#include "c64/game/stream_code.h"
#include "c64/puzzlescript/port.h"
#include "c64/runtime.h"

namespace tileproof::c64 {

/// A game's levels and texts, coded.
struct Streams {
    /// For text, maps and demos.
    std::array<StreamCode, 3> codes;
    std::vector<Bytes> levels;
    std::vector<Bytes> sectionNames;
    Logo logo;
    Bytes author;
    Bytes about;
    /// Empty if there is none.
    Bytes ending;
    /// Those of the port. Some may be empty.
    std::vector<Bytes> messages;
};

/// The release must have sections. `port` is null but for a designer's own game. Fails if there is far too much to
/// code.
Result<Streams> streamsOf(const Release& release, std::span<const Level> levels,
                          std::span<const std::vector<Move>> demos, const Port* port);

}  // namespace tileproof::c64
