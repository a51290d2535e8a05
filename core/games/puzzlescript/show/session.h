#pragma once

#include "core/game/parts.h"

namespace tileproof::puzzlescript {

/// A level as its author meant it to be played: a frame for each turn, with its sounds and messages.
std::unique_ptr<Session> makeShownSession(const Level& level, Showing showing);

struct Compiled;

/// The value of `flickscreen` or `zoomscreen`, if it is a size.
std::optional<Size> screenSizeOf(const Compiled& game, std::string_view key);

}  // namespace tileproof::puzzlescript
