#pragma once

// Moves that are written as a verb and its cells: "wait", "spread@3,4", "attack@2,3:3,3".

#include <span>

#include "core/game/game.h"

namespace tileproof {

struct VerbSpelling {
    std::string_view word;
    std::size_t cells = 0;
    std::string_view example;
};

struct CellOrder {
    /// An index into the game's spellings.
    int verb = 0;
    Point from;
    Point to;
};

/// verb | from y: 6 | from x: 6 | to y: 6 | to x: 6, so cells may be up to 63,63.
constexpr Move codeOf(const CellOrder& order) {
    const auto code = [](Point cell) { return static_cast<Move>((cell.y * 64) + cell.x); };
    return static_cast<Move>(order.verb) << 24U | code(order.from) << 12U | code(order.to);
}

constexpr CellOrder cellOrderOf(Move move) {
    const auto cell = [](Move code) {
        return Point{static_cast<int>(code & 63U), static_cast<int>(code >> 6U & 63U)};
    };
    return {static_cast<int>(move >> 24U), cell(move >> 12U), cell(move)};
}

/// Any cell past the largest map is as far off it as another, so none is read as beyond `maxSide`.
std::vector<WrittenMove> readOrders(Snippet text, std::span<const VerbSpelling> spellings, int maxSide);
std::string writeOrder(const CellOrder& order, std::span<const VerbSpelling> spellings);

/// The same orders, for a map on which all cells have moved.
std::string transformedOrders(std::string_view text, std::span<const VerbSpelling> spellings, int maxSide,
                              const Transform& transform);

}  // namespace tileproof
