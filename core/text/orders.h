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

/// Cells may be up to 63,63.
constexpr Move codeOf(const CellOrder& order) {
    constexpr Size kAll{64, 64};
    return static_cast<Move>((((order.verb * kAll.area()) + kAll.indexOf(order.from)) * kAll.area()) +
                             kAll.indexOf(order.to));
}

constexpr CellOrder cellOrderOf(Move move) {
    constexpr Size kAll{64, 64};
    const auto code = static_cast<int>(move);
    return {code / kAll.area() / kAll.area(), kAll.pointAt(code / kAll.area() % kAll.area()),
            kAll.pointAt(code % kAll.area())};
}

/// Any cell past the largest map is as far off it as another, so none is read as beyond `maxSide`.
std::vector<WrittenMove> readOrders(Snippet text, std::span<const VerbSpelling> spellings, int maxSide);
std::string writeOrder(const CellOrder& order, std::span<const VerbSpelling> spellings);

}  // namespace tileproof
