#pragma once

// The language of the enemy's script. docs/colony.md describes it.

#include <optional>
#include <vector>

#include "core/game/game.h"

namespace tileproof::colony {

/// In the order of their C64 codes.
enum class Aim : std::uint8_t { Wait, Spread, Gather, Attack, Forage, Advance };

struct Line {
    static constexpr int kNever = 0xFFFF;

    // It applies on these turns, while the side's ants number at least `fewestAnts` and fewer than `tooManyAnts`.
    int from = 1;
    int until = kNever;
    int every = 1;
    int fewestAnts = 0;
    int tooManyAnts = kNever;

    Aim aim = Aim::Wait;
    std::optional<Point> cell;
    int leastMovers = 0;
};

struct Script {
    /// Those without a fault.
    std::vector<Line> lines;
    std::vector<Problem> faults;
};

Script scriptOf(const Level& level);
/// The script for a map on which all cells have moved. A line with a fault stays as it is.
std::vector<ListingRow> transformedScript(const Level& level, const Transform& transform);
CodedRow encode(const Line& line);

}  // namespace tileproof::colony
