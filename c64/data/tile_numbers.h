#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "c64/platform.h"
#include "core/game/game.h"

namespace tileproof::c64 {

/// Decimal, or hexadecimal after $ or 0x.
std::optional<int> parseAssemblerNumber(std::string_view text);

/// Those that map data has. A designer's own game has its collision layers, from "layer-1", whose codes are its
/// objects and 255 for none.
std::vector<std::string> layerNamesOf(const Game& game);

/// The numbers that a user's own engine gives to tiles and actors. What it leaves out keeps its code in layout 1.
class TileNumbers {
public:
    TileNumbers() = default;
    /// Lines such as "box + goal = $51". Throws BadInput.
    TileNumbers(std::string_view text, const GameSpec& spec);

    [[nodiscard]] std::uint8_t numberOf(ActorType actor) const;
    [[nodiscard]] Grid<std::uint8_t> layerOf(const Level& level, int layer) const;
    /// One of the game's; "actors", the top one of each cell; or "all", the one number that fits each cell best.
    /// Throws BadInput.
    [[nodiscard]] Grid<std::uint8_t> layerCalled(std::string_view name, const Level& level) const;

private:
    /// It comes after every layer, as an actor stands on them all.
    static constexpr int kActors = 255;
    static constexpr int kNoActor = 255;

    /// That a cell has a code in a layer, or a top actor.
    struct Condition {
        int layer = 0;
        int code = 0;

        auto operator<=>(const Condition&) const = default;
    };

    struct Line {
        /// In order.
        std::vector<Condition> conditions;
        std::uint8_t number = 0;
    };

    static Condition conditionOf(Snippet name, const GameSpec& spec);
    static int codeAt(const Level& level, int layer, Point cell);
    [[nodiscard]] std::uint8_t numberOf(Condition condition) const;
    [[nodiscard]] std::uint8_t bestNumberAt(const Level& level, Point cell) const;

    std::vector<Line> lines_;
};

}  // namespace tileproof::c64
