#pragma once

#include <vector>

#include "core/rules/space.h"

namespace tileproof {

/// Where a cell is among the pages: its page * kPageCells + its offset in that page.
using CellAddress = int;
inline constexpr CellAddress kNoAddress = -1;

constexpr int pageOf(CellAddress address) {
    return static_cast<int>(static_cast<unsigned>(address) / kPageCells);
}
constexpr int offsetOf(CellAddress address) {
    return static_cast<int>(static_cast<unsigned>(address) % kPageCells);
}

/// Splits the cells that a walker can stand on into pages of up to 64. The walker's page is part of the key, so a
/// step between pages costs as much as a push. The borders are therefore drawn where few steps cross them.
class Pages {
public:
    Pages(Size size, std::vector<Point> cells);

    [[nodiscard]] int count() const { return static_cast<int>(taken_.size()); }
    /// The cells of a page, which have its lowest offsets.
    [[nodiscard]] CellMask cellsOn(int page) const { return taken_[page]; }
    [[nodiscard]] CellAddress addressOf(Point cell) const {
        return addresses_.size().contains(cell) ? addresses_[cell] : kNoAddress;
    }

private:
    Grid<CellAddress> addresses_;
    std::vector<CellMask> taken_;
};

}  // namespace tileproof
