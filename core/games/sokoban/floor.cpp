#include "core/games/sokoban/floor.h"

namespace tileproof::sokoban {

Floor::Floor(const Level& level, const Room& room)
    : pages_(level.size(), room.cells),
      squares_(static_cast<std::size_t>(pages_.count()) * kSpots),
      offGoal_(pages_.count()) {
    for (const Point cell : room.cells) {
        const Seat seat = pages_.seatOf(cell);
        Square& square = squares_[seat];
        square.cell = cell;
        square.isGoal = level.mark(kBoard, cell) == kGoal;
        for (const Direction way : kDirections) square.beside[indexOf(way)] = pages_.seatOf(cell + way);
        seats_.push_back(seat);
        if (square.isGoal) {
            goals_.push_back(seat);
        } else {
            toggleBox(offGoal_.data(), seat);
        }
    }
}

std::vector<int> Floor::distancesTo(std::span<const Seat> ends, Way way, std::span<const Seat> fixed) const {
    const auto isWall = [fixed](Seat seat) { return seat == kNoSeat || std::ranges::count(fixed, seat) > 0; };
    std::vector<int> distances(size(), kNever);
    std::vector<Seat> open(ends.begin(), ends.end());
    for (const Seat end : ends) distances[end] = 0;
    for (std::size_t next = 0; next < open.size(); ++next) {
        const Seat after = open[next];
        for (const Direction side : kDirections) {
            const Seat before = squares_[after].beside[indexOf(side)];
            if (isWall(before) || distances[before] != kNever) continue;
            const Seat player = way == Way::Forward ? squares_[before].beside[indexOf(side)]
                                                    : squares_[after].beside[indexOf(opposite(side))];
            if (isWall(player)) continue;
            distances[before] = distances[after] + 1;
            open.push_back(before);
        }
    }
    return distances;
}

std::vector<std::vector<Seat>> Floor::symmetries() const {
    const auto [left, right] = std::ranges::minmax(seats_, {}, [this](Seat seat) { return squares_[seat].cell.x; });
    const auto [top, bottom] = std::ranges::minmax(seats_, {}, [this](Seat seat) { return squares_[seat].cell.y; });
    const Point low{squares_[left].cell.x, squares_[top].cell.y};
    const Point high{squares_[right].cell.x, squares_[bottom].cell.y};

    std::vector<std::vector<Seat>> found;
    for (unsigned change = 1; change < 8; ++change) {
        std::vector<Seat> images(size(), kNoSeat);
        const auto keeps = [&](Seat seat) {
            const Point cell = squares_[seat].cell;
            int across = (change & 1U) != 0 ? high.x - cell.x : cell.x - low.x;
            int down = (change & 2U) != 0 ? high.y - cell.y : cell.y - low.y;
            if ((change & 4U) != 0) std::swap(across, down);
            images[seat] = pages_.seatOf({low.x + across, low.y + down});
            return images[seat] != kNoSeat && squares_[images[seat]].isGoal == squares_[seat].isGoal;
        };
        if (std::ranges::all_of(seats_, keeps)) found.push_back(std::move(images));
    }
    return found;
}

}  // namespace tileproof::sokoban
