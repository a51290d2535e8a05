#pragma once

// How a Level spells a Sokoban board.

#include <optional>

#include "core/game/level.h"
#include "core/game/spec.h"

namespace tileproof::sokoban {

inline constexpr std::string_view kId = "sokoban";
inline constexpr int kMaxSide = 255;

inline constexpr int kBoard = 0;
inline constexpr char kFloor = '-';
inline constexpr char kWall = '#';
inline constexpr char kGoal = '.';

inline constexpr ActorType kPlayer = 0;
inline constexpr ActorType kBox = 1;

/// Without its drawings.
GameSpec makeSpec();

/// The cells that players could reach if there were no boxes.
struct Room {
    /// The first is a player's.
    std::vector<Point> cells;
    /// A cell of the room on the map's border.
    std::optional<Point> leak;
};

Room roomOf(const Level& level);

}  // namespace tileproof::sokoban
