#pragma once

// How a game's sprites stand in a cell: the lowest layer first, each on the one before. What blocks the way is as
// high as an actor, and the rest is as thin as paint.

#include "core/game/level.h"
#include "core/games/puzzlescript/compile/compiler.h"
#include "core/games/puzzlescript/run/recorder.h"
#include "core/rules/scene.h"

namespace tileproof::puzzlescript {

/// By number, as a name may hold anything.
std::string drawingOf(ObjectId object);

/// An object's pixels: 5 rows of 5 digits or dots, even if its source has none, or too few.
std::vector<std::string> pixelsOf(const ObjectSyntax& object);

/// The object of a layer that came to a cell in the last turn.
struct Slide {
    Point from;
    Point to;
    LayerId layer = 0;
};

class Art {
public:
    /// The game must outlive it.
    explicit Art(const Compiled& game);

    /// As docs/drawings.md has them.
    [[nodiscard]] std::string drawings() const;
    /// Objects that cannot be seen are in it too, so that a designer can find them.
    [[nodiscard]] Scene sceneOf(const Level& level) const;
    /// With an event for each slide that can be seen, those of players first.
    [[nodiscard]] Frame frameOf(const Board& board, std::optional<Area> screen = {},
                                std::span<const Slide> slides = {}) const;

private:
    class FrameBuilder;

    const Compiled& game_;
    /// By object. It is 0 for one that cannot be seen.
    std::vector<float> heights_;
};

}  // namespace tileproof::puzzlescript
