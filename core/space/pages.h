#pragma once

#include <vector>

#include "core/space/space.h"

namespace tileproof {

/// A cell's page * kSpots + its spot.
using Seat = int;
inline constexpr Seat kNoSeat = -1;

constexpr int pageOf(Seat seat) {
    return static_cast<int>(static_cast<unsigned>(seat) / kSpots);
}
constexpr int spotOf(Seat seat) {
    return static_cast<int>(static_cast<unsigned>(seat) % kSpots);
}

/// Deals the cells that a walker can stand on into pages of spots. The walker's page goes in the key, so a step
/// between pages costs as much as a push: they are cut where few steps cross.
class Pages {
public:
    Pages(Size size, std::vector<Point> cells);

    [[nodiscard]] int count() const { return static_cast<int>(taken_.size()); }
    /// The spots of a page that have a cell: always the lowest.
    [[nodiscard]] Spots spotsOn(int page) const { return taken_[page]; }
    [[nodiscard]] Seat seatOf(Point cell) const { return seats_.size().contains(cell) ? seats_[cell] : kNoSeat; }

private:
    Grid<Seat> seats_;
    std::vector<Spots> taken_;
};

}  // namespace tileproof
