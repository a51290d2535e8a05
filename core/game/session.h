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

/// One game in progress, with its history.
class Session {
public:
    virtual ~Session() = default;

    /// What happened before the first move.
    [[nodiscard]] virtual const Turn& opening() const = 0;
    virtual Turn play(Move move) = 0;
    /// False at the start.
    virtual bool undo() = 0;

    [[nodiscard]] virtual Status status() const = 0;
    [[nodiscard]] virtual Scene scene() const = 0;
    [[nodiscard]] virtual Level position() const = 0;
    /// The text of each accepted move.
    [[nodiscard]] virtual const std::vector<std::string>& history() const = 0;
};

}  // namespace tileproof
