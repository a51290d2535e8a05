#pragma once

// The codes of Skirmish's moves, and their text. A deed has its move's code.

#include <string>
#include <vector>

#include "core/text/orders.h"

namespace tileproof::skirmish {

enum class Verb : std::uint8_t { Wait, Walk, Attack, Heal, Defend };

struct Order {
    Verb verb = Verb::Wait;
    Point from;
    Point to;
};

constexpr Move moveOf(const Order& order) {
    return codeOf({static_cast<int>(order.verb), order.from, order.to});
}

constexpr Order orderOf(Move move) {
    const CellOrder order = cellOrderOf(move);
    return {static_cast<Verb>(order.verb), order.from, order.to};
}

std::vector<WrittenMove> readMoveText(Snippet text);
std::string writeMove(Move move);

}  // namespace tileproof::skirmish
