#pragma once

#include "core/games/sokoban/deadlocks.h"
#include "core/games/sokoban/planning/position_set.h"
#include "core/games/sokoban/planning/regions.h"

namespace tileproof::sokoban {

/// Tries to open a region that the player is shut out of, with only the boxes round it on the floor. Other boxes
/// could only hinder that. So if it cannot be opened, nor all those boxes put on goals, there is no win.
class CorralTrial {
public:
    CorralTrial(const Floor& floor, std::pmr::memory_resource& memory);

    /// Tries the regions beside a box, in a position that has been surveyed.
    bool isDead(const Regions& regions, const Word* boxes, CellAddress box);
    /// Squares visited so far.
    [[nodiscard]] std::int64_t work() const { return work_; }

private:
    /// Adds a region to the zone, with its boxes. With `spreads`, also all that the player cannot reach beyond
    /// those.
    void gather(const Regions& regions, CellAddress first, bool spreads);
    bool isZoneDead(const Word* boxes, CellAddress player);
    bool canOpen(CellAddress player);
    /// From the position in `boxes_`, which has been surveyed.
    void addPushes();

    const Floor& floor_;
    Regions regions_;
    Deadlocks deadlocks_;
    /// A box that leaves it is taken away.
    Boxes zone_;
    Boxes boxes_;
    std::vector<CellAddress> squares_;
    PositionSet tried_;
    std::pmr::vector<bool> isTriedDead_;
    PositionSet seen_;
    /// For each position that waits, its boxes and then its player.
    std::vector<Word> open_;
    std::int64_t work_ = 0;
};

}  // namespace tileproof::sokoban
