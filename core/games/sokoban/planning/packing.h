#pragma once

#include "core/games/sokoban/corrals.h"
#include "core/games/sokoban/matching.h"
#include "core/games/sokoban/planning/corral_trial.h"
#include "core/games/sokoban/planning/task.h"

namespace tileproof::sokoban {

/// The aim of a task itself. Its features are:
///
///   boxes that the packing order will cut off | steps of that order to go | regions | boxes in doorways |
///   pairs of boxes in each other's way | squares that the player is shut out of
class Packing final : public Aim {
public:
    /// `order` has the squares that are filled after each step. If it is empty, every box on an end counts as a
    /// step.
    Packing(Task& task, std::vector<Boxes> order, bool prefersLongMoves, std::pmr::memory_resource& memory);

    bool isMet(const Boxes& boxes, const Regions& regions) override;
    bool isDead(const Boxes& boxes, const Regions& regions, CellAddress box) override;
    const Word* urgentBoxes(const Boxes& boxes, const Regions& regions) override;
    Features featuresOf(const Boxes& boxes, const Regions& regions) override;
    void judge(const Boxes& boxes, const Regions& regions, std::vector<BoxMove>& moves,
               std::vector<Features>& features) override;
    [[nodiscard]] std::int64_t work() const override { return trial_.work(); }

private:
    /// Of some boxes, as far as it does not depend on the player.
    struct Standing {
        int stepsLeft = 0;
        /// Those that are not packed.
        Boxes loose;
        /// Of those, by their deadlines.
        std::vector<int> counts;
        int inDoorways = 0;
        int hindrances = 0;
    };

    void findDeadlines(Task& task);
    void findDoorways();
    void findHindrances(Task& task);

    [[nodiscard]] int stepsLeftFor(const Boxes& boxes) const;
    void assess(const Boxes& boxes, Standing& standing) const;
    [[nodiscard]] int lateOf(const Standing& standing) const;
    [[nodiscard]] int hindrancesAt(CellAddress square, const Boxes& loose) const;

    const Task& task_;
    const Floor& floor_;
    std::vector<Boxes> order_;
    bool prefersLongMoves_;
    Boxes none_;
    /// The squares that are in any step.
    Boxes packed_;
    /// By square: a box there can be no later than this one among those that are brought in, from 1.
    std::vector<int> deadlines_;
    Boxes doorways_;
    /// By square, the others from which a box loses some end because of a box there; and the converse.
    std::vector<Boxes> hindered_;
    std::vector<Boxes> hindering_;

    Deadlocks deadlocks_;
    Corrals corrals_;
    Matching matching_;
    CorralTrial trial_;
    Boxes others_;
    Standing without_;
    Standing with_;
};

}  // namespace tileproof::sokoban
