#pragma once

#include <vector>

#include "core/space/space.h"

namespace tileproof {

/// Where a cell is among the pages: its page * kSpots + its offset in that page.
using Seat = int;
inline constexpr Seat kNoSeat = -1;

constexpr int pageOf(Seat seat) {
    return static_cast<int>(static_cast<unsigned>(seat) / kSpots);
}
constexpr int spotOf(Seat seat) {
    return static_cast<int>(static_cast<unsigned>(seat) % kSpots);
}

/// Splits the cells that a walker can stand on into pages of up to 64. The walker's page is part of the key, so a
/// step between pages costs as much as a push. The borders are therefore drawn where few steps cross them.
class Pages {
public:
    Pages(Size size, std::vector<Point> cells);

    [[nodiscard]] int count() const { return static_cast<int>(taken_.size()); }
    /// The cells of a page, which have its lowest offsets.
    [[nodiscard]] Spots spotsOn(int page) const { return taken_[page]; }
    [[nodiscard]] Seat seatOf(Point cell) const { return seats_.size().contains(cell) ? seats_[cell] : kNoSeat; }

private:
    Grid<Seat> seats_;
    std::vector<Spots> taken_;
};

}  // namespace tileproof
