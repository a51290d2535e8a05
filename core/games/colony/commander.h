#pragma once

#include "core/games/colony/land.h"
#include "core/games/colony/script.h"

namespace tileproof::colony {

/// Plays one side by a script.
class Commander {
public:
    Commander(const Land& land, int side, const std::vector<Line>& lines);

    [[nodiscard]] Action choose(const Land& land, const Tiles& tiles, int turn) const;
    /// The earliest turn from which the script goes on just as from this one, so that positions can repeat.
    [[nodiscard]] int wrap(int turn) const {
        return turn <= lastNamed_ ? turn : lastNamed_ + 1 + ((turn - lastNamed_ - 1) % period_);
    }

private:
    struct Step {
        Line line;
        /// To the line's cell, or else to the other hive.
        Distances distances;
    };

    [[nodiscard]] bool applies(const Line& line, const Tiles& tiles, int turn) const;
    /// Higher is better; nothing if the step has no use for the tile.
    [[nodiscard]] std::optional<int> merit(const Land& land, const Tiles& tiles, const Step& step, Cell cell) const;

    int side_;
    std::vector<Step> steps_;
    int lastNamed_ = 0;
    int period_ = 1;
};

}  // namespace tileproof::colony
