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
    /// How many characters wide and high a cell is drawn.
    int (*cellSide)(Size map) = nullptr;
    /// The memory that it needs for each cell of the largest level.
    int workPerCell = 0;
    /// It is that of all designers' own games, whose rules and art are in the pack.
    bool isForOwnGames = false;

    /// The parts of a .prg that come before its pack, and after it.
    [[nodiscard]] std::string_view head() const;
    [[nodiscard]] std::string_view tail() const;
    /// The bytes of the graphics that a pack may replace.
    [[nodiscard]] Bytes tileSheet() const;
    /// The value of a symbol that the runtime exports. Throws if there is none.
    [[nodiscard]] std::uint16_t symbol(std::string_view name) const;
};

/// Null if the game has none.
const Runtime* runtimeOf(const Game& game);

/// Empty if the level fits its game's runtime. It need not be playable.
std::vector<Misfit> misfitsOf(const Level& level);

}  // namespace tileproof::c64
