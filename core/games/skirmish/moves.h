#pragma once

// The codes of Skirmish's moves, and their text. A deed has its move's code.

#include <string>

#include "core/game/orders.h"

namespace tileproof::skirmish {

enum class Verb : std::uint8_t { Wait, Walk, Attack, Heal, Defend };

inline constexpr std::array<VerbSpelling, 5> kSpellings{{{"wait", 0, "wait"},
                                                         {"move", 2, "move@0,3:2,3"},
                                                         {"attack", 2, "attack@2,3:3,3"},
                                                         {"heal", 2, "heal@2,3:2,4"},
                                                         {"defend", 1, "defend@2,3"}}};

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

inline std::string writeMove(Move move) {
    return writeOrder(cellOrderOf(move), kSpellings);
}

}  // namespace tileproof::skirmish
