#pragma once

#include <array>

#include "core/games/puzzlescript/compile/program.h"

namespace tileproof::puzzlescript {

/// By Move. The first four are in the order of Direction.
inline constexpr std::array<std::string_view, 8> kMoveNames{"N", "E", "S", "W", "X", "undo", "restart", "tick"};
inline constexpr Move kActionMove = 4;
inline constexpr Move kUndoMove = 5;
inline constexpr Move kRestartMove = 6;
inline constexpr Move kTickMove = 7;

/// For the moves up to the action.
constexpr Movement movementOf(Move move) {
    return std::array{Movement::Up, Movement::Right, Movement::Down, Movement::Left, Movement::Action}[move];
}

/// The moves below this are those that a solution is made of.
inline Move moveCountOf(const Program& program) {
    return program.hasAction ? kActionMove + 1 : kActionMove;
}

}  // namespace tileproof::puzzlescript
