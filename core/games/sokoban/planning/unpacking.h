#pragma once

#include "core/games/sokoban/planning/task.h"

namespace tileproof::sokoban {

/// The aim of a search for a packing order. It goes back from the task's end, and takes each box away as soon as
/// that could have come from the sources. A box that is only moved aside is one that has to be parked there.
class Unpacking final : public Aim {
public:
    explicit Unpacking(Task& task);

    bool isMet(const Boxes& boxes, const Regions& regions) override;
    bool isDead(const Boxes& /*boxes*/, const Regions& /*regions*/, CellAddress /*box*/) override { return false; }
    Features featuresOf(const Boxes& boxes, const Regions& regions) override;
    void judge(const Boxes& boxes, const Regions& regions, std::vector<BoxMove>& moves,
               std::vector<Features>& features) override;

private:
    const Task& task_;
    int count_;
    /// By square, how many sources a lone box could have come there from.
    std::vector<int> supplies_;
};

}  // namespace tileproof::sokoban
