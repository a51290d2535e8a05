#pragma once

// What a level's rules say of how its win conditions might come to hold. It only leads a search, and proves
// nothing.

#include "core/games/puzzlescript/search/plane_rules.h"

namespace tileproof::puzzlescript {

/// Where some objects can go. A crate that is only ever pushed has no exit from a corner.
struct Mobility {
    /// By direction, the cells from which a rule can send one that way to a cell where it may be.
    std::array<Cells, 4> exits;
    bool canMove = false;
};

struct WinLeads {
    Mobility subject;
    Mobility place;
    /// Where a rule can remove the subject, under `no`, or else make it.
    Cells spots;
    /// If one side of an `all` never changes, and the other is only ever moved: the cells from which that can still
    /// get to the first.
    std::optional<Cells> live;
};

struct Leads {
    Leads(PlaneRules& rules, const Reach& reach);

    Mobility player;
    std::vector<WinLeads> wins;
    /// Where a rule with the command `win` can match.
    Cells winSpots;
};

}  // namespace tileproof::puzzlescript
