#pragma once

// The codes of Skirmish's moves, and their text. A deed has its move's code.

#include <string>
#include <vector>

#include "core/game/game.h"

namespace tileproof::skirmish {

enum class Verb : std::uint8_t { Wait, Walk, Attack, Heal, Defend };

struct Order {
    Verb verb = Verb::Wait;
    Point from;
    Point to;
};

// verb: 3 | from y: 4 | from x: 4 | to y: 4 | to x: 4
constexpr Move moveOf(const Order& order) {
    const auto code = [](Point cell) { return static_cast<Move>((cell.y * 16) + cell.x); };
    return static_cast<Move>(order.verb) << 16U | code(order.from) << 8U | code(order.to);
}

constexpr Order orderOf(Move move) {
    const auto cell = [](Move code) {
        return Point{static_cast<int>(code & 15U), static_cast<int>(code >> 4U & 15U)};
    };
    return {static_cast<Verb>(move >> 16U), cell(move >> 8U), cell(move)};
}

std::vector<WrittenMove> readMoveText(Snippet text);
std::string writeMove(Move move);

}  // namespace tileproof::skirmish
