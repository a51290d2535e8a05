#pragma once

// The smallest changes that the aids try on a level.

#include "core/edit/edit.h"

namespace tileproof::solver {

struct SingleEdit {
    enum class Target : std::uint8_t { Cell, Tool, Setting };

    Target target = Target::Cell;
    Edit edit;
    Point cell;
    /// Which tool or setting, and what is added to it.
    int index = 0;
    int change = 0;
};

/// An edit as the user is told of it.
struct NamedEdit {
    std::string text;
    std::optional<Point> cell;
};

/// The plainest first, and none on a locked cell. With `staplesOnly`, only the brushes that most puzzles have.
std::vector<SingleEdit> singleEditsOf(const Level& level, bool staplesOnly);

/// False if it changes nothing, is refused, or changes a locked cell. Then the level must be thrown away.
bool make(Level& level, const SingleEdit& single);
NamedEdit nameOf(const Level& before, const SingleEdit& single);

}  // namespace tileproof::solver
