#pragma once

// What is particular to each game on the C64: its assembled program, its limits and its code for moves.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "c64/platform.h"
#include "core/game/game.h"

namespace tileproof::c64 {

/// A limit that a level passes, and the cells that are to blame, if any are.
struct Misfit {
    std::string reason;
    std::vector<Point> cells;
};

struct Runtime {
    std::string_view game;
    Size largestMap;
    /// The limits other than the map's size.
    void (*addMisfits)(const Level& level, std::vector<Misfit>& misfits) = nullptr;
    Bytes (*encodeMoves)(std::span<const Move> moves) = nullptr;

    /// A .prg that lacks only its levels.
    [[nodiscard]] std::string_view image() const;
    /// The value of a symbol that the runtime exports. Throws if there is none.
    [[nodiscard]] std::uint16_t symbol(std::string_view name) const;
};

/// Null if the game has none.
const Runtime* runtimeOf(const Game& game);

/// Empty if the level fits its game's runtime. It need not be playable.
std::vector<Misfit> misfitsOf(const Level& level);

}  // namespace tileproof::c64
