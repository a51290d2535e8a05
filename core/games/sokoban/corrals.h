#pragma once

#include "core/games/sokoban/deadlocks.h"
#include "core/rules/interruption.h"

namespace tileproof::sokoban {

/// A corral is floor that boxes shut the player out of, with those boxes. If it is unfinished, and the only way to
/// start on any of its boxes is a push inward that can be made now, then a solution can be reordered to make such a
/// push first: nothing done outside touches the corral or is hindered by that. So other pushes can wait. This keeps
/// some solution, but not a shortest.
class Corrals {
public:
    Corrals(const Floor& floor, const Deadlocks& deadlocks, bool fillsEveryGoal);

    /// The squares of the corral of that kind that offers the fewest pushes, or null if there is none.
    const Word* mostUrgent(const Word* boxes, CellAddress player);

private:
    /// Grows a corral from one square. Gives its pushes, if it is of that kind.
    std::optional<int> grow(const Word* boxes, CellAddress first);
    /// The pushes of one of its boxes, taking in what hinders the others; nothing if one leads outward.
    std::optional<int> pushesOf(const Word* boxes, CellAddress box);
    void takeIn(CellAddress address);

    const Floor& floor_;
    const Deadlocks& deadlocks_;
    bool fillsEveryGoal_;
    std::vector<Word> reached_;
    std::vector<Word> tried_;
    std::vector<Word> corral_;
    std::vector<Word> best_;
    std::vector<CellAddress> open_;
    WorkCounter work_;
};

}  // namespace tileproof::sokoban
