#pragma once

#include <string>
#include <string_view>

#include "core/game/game.h"

namespace tileproof {

/// The session's moves as text that `playMoves` takes.
std::string historyText(const Game& game, const Session& session);

/// Likewise for moves from the start of a playable level.
std::string textOfMoves(const Level& level, std::span<const Move> moves);

/// Rejects text that is misspelt.
std::vector<Move> movesIn(const Game& game, std::string_view text);

/// Plays moves written as text, stopping at one that is misspelt or refused. Gives the last turn.
Result<Turn> playMoves(const Game& game, Session& session, std::string_view moves);

/// What a level lacks as one sentence, or nothing if it is playable.
Objection objectToPlaying(const Level& level);

}  // namespace tileproof
