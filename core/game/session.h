#pragma once

#include <string>
#include <vector>

#include "core/game/level.h"
#include "core/rules/rules.h"

namespace tileproof {

/// What one move did.
struct Turn {
    bool accepted = false;
    /// Why the move was refused or the level lost.
    std::string reason;
    std::vector<Deed> deeds;
    /// A refused move may have frames too: they show what was taken back.
    std::vector<Frame> frames;
};

/// What a designer's own game asks of whoever steers it, beyond walking.
struct ExtraMoves {
    Move action = kNoMove;
    /// It is made every so often, whatever the player does.
    Move tick = kNoMove;
    int tickMilliseconds = 0;
    /// What to play for a restart, if that does not simply begin the level again.
    Move restart = kNoMove;
    std::vector<Sound> undoSounds;
};

/// One game in progress, with its history.
class Session {
public:
    virtual ~Session() = default;

    /// What happened before the first move.
    [[nodiscard]] virtual const Turn& opening() const = 0;
    virtual Turn play(Move move) = 0;
    /// False if there is nothing to take back. It may take back several moves.
    virtual bool undo() = 0;

    [[nodiscard]] virtual Status status() const = 0;
    [[nodiscard]] virtual Scene scene() const = 0;
    [[nodiscard]] virtual Level position() const = 0;
    /// The text of each accepted move.
    [[nodiscard]] virtual const std::vector<std::string>& history() const = 0;
    [[nodiscard]] virtual ExtraMoves extraMoves() const { return {}; }
};

}  // namespace tileproof
