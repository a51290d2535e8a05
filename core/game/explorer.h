#pragma once

#include <functional>
#include <span>

#include "core/game/level.h"
#include "core/rules/rules.h"

namespace tileproof {

/// Walks a level's positions breadth first, lost ones included, for a caller that does not know the game's type
/// of state. It keeps a queue of positions in play, which at first holds the start.
class Explorer {
public:
    struct Step {
        Level position;
        Status status = Status::Playing;
        /// Of the move that led to it.
        std::span<const Event> events;
        Move move = kNoMove;
        std::span<const Deed> deeds;
    };

    virtual ~Explorer() = default;

    /// Takes the oldest position off the queue, and shows `isNew` where each accepted move leads. A position
    /// joins the queue if it is new and in play.
    virtual void expandNext(const std::function<bool(const Step&)>& isNew) = 0;
};

}  // namespace tileproof
