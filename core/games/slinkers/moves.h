#pragma once

// The codes of Slinkers' moves and deeds, and their text.

#include <string>
#include <vector>

#include "core/game/game.h"
#include "core/games/slinkers/board.h"

namespace tileproof::slinkers {

// Walk:  0 | Slinker's number, or 0 if the text gave none: 29 | direction: 2
// Tool:  1 | tool: 15 | y: 8 | x: 8
inline constexpr Move kToolBit = 1U << 31U;

constexpr Move walk(int number, Direction way) {
    return static_cast<Move>(number) << 2U | static_cast<Move>(way);
}
constexpr Move use(int code, Point cell) {
    return kToolBit | static_cast<Move>(code) << 16U | static_cast<Move>(cell.y) << 8U | static_cast<Move>(cell.x);
}
constexpr bool isToolUse(Move move) {
    return (move & kToolBit) != 0;
}
constexpr int numberOf(Move move) {
    return static_cast<int>(move >> 2U);
}
constexpr Direction directionOf(Move move) {
    return static_cast<Direction>(move & 3U);
}
constexpr int toolOf(Move move) {
    return static_cast<int>((move & ~kToolBit) >> 16U);
}
constexpr Point targetOf(Move move) {
    return {static_cast<int>(move & 0xFFU), static_cast<int>(move >> 8U & 0xFFU)};
}

// Deed:  sort: 8 | kind or tool: 6 | direction: 2 | cell: 16
enum class DeedSort : std::uint8_t { Push, Step, ToolOnCell, Tool, Disturbance };

constexpr Deed makeDeed(DeedSort sort, int subject, CellId cell = 0, Direction way = Direction::North) {
    return static_cast<Deed>(sort) << 24U | static_cast<Deed>(subject) << 18U | static_cast<Deed>(way) << 16U |
           cell;
}

std::vector<WrittenMove> readMoveText(std::span<const ToolSpec> tools, Snippet text);
std::string writeMove(std::span<const ToolSpec> tools, Move move, bool severalSlinkers);
std::string writeDeed(std::span<const ToolSpec> tools, Deed deed, Size size);

}  // namespace tileproof::slinkers
