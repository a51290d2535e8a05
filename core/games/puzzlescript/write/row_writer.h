#pragma once

#include <map>

#include "core/games/puzzlescript/levels.h"

namespace tileproof::puzzlescript {

/// Turns levels into rows of glyphs. A mix of objects that has no glyph gets a new line for the legend.
class RowWriter {
public:
    /// The game must outlive it.
    explicit RowWriter(const Compiled& game);

    /// If the level was read as `original`, the cells that are still the same keep their glyphs. Rejects a level
    /// that the game cannot draw.
    std::vector<std::string> rowsOf(const Level& level, const Level* original);
    [[nodiscard]] const std::vector<std::string>& newLegend() const { return newLegend_; }

private:
    using Stack = std::vector<ObjectId>;
    struct Cell {
        std::string glyph;
        /// That which the glyph itself draws. With none, the cell gets the level's first.
        std::optional<ObjectId> background;
    };

    [[nodiscard]] std::optional<ObjectId> backgroundIn(const Stack& stack) const;
    /// By reading order. Cells that have no glyph to keep are empty.
    [[nodiscard]] std::vector<Cell> keptCells(const Level& level, const Level& original) const;
    /// It may leave out the background `filler`.
    Cell cellFor(Stack stack, std::optional<ObjectId> filler);
    [[nodiscard]] std::optional<ObjectId> fillerOf(std::span<const Cell> cells, Size size) const;
    std::string freeGlyph();

    const Compiled& game_;
    std::map<Stack, std::string> glyphs_;
    std::vector<std::string> newLegend_;
    std::size_t glyphsTried_ = 0;
};

}  // namespace tileproof::puzzlescript
