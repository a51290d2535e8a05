#include "core/games/sokoban/floor.h"

namespace tileproof::sokoban {

Floor::Floor(const Level& level, const Room& room)
    : pages_(level.size(), room.cells),
      squares_(static_cast<std::size_t>(pages_.count()) * kPageCells),
      offGoal_(pages_.count()) {
    for (const Point cell : room.cells) {
        const CellAddress address = pages_.addressOf(cell);
        Square& square = squares_[address];
        square.cell = cell;
        square.isGoal = level.mark(kBoard, cell) == kGoal;
        for (const Direction way : kDirections) square.beside[indexOf(way)] = pages_.addressOf(cell + way);
        addresses_.push_back(address);
        if (square.isGoal) {
            goals_.push_back(address);
        } else {
            toggleBox(offGoal_.data(), address);
        }
    }
}

std::vector<int> Floor::distancesTo(std::span<const CellAddress> ends, Way way,
                                    std::span<const CellAddress> fixed) const {
    const auto isWall = [fixed](CellAddress address) {
        return address == kNoAddress || std::ranges::count(fixed, address) > 0;
    };
    std::vector<int> distances(size(), kNever);
    std::vector<CellAddress> open(ends.begin(), ends.end());
    for (const CellAddress end : ends) distances[end] = 0;
    for (std::size_t next = 0; next < open.size(); ++next) {
        const CellAddress after = open[next];
        for (const Direction side : kDirections) {
            const CellAddress before = squares_[after].beside[indexOf(side)];
            if (isWall(before) || distances[before] != kNever) continue;
            const CellAddress player = way == Way::Forward ? squares_[before].beside[indexOf(side)]
                                                           : squares_[after].beside[indexOf(opposite(side))];
            if (isWall(player)) continue;
            distances[before] = distances[after] + 1;
            open.push_back(before);
        }
    }
    return distances;
}

std::vector<std::vector<CellAddress>> Floor::symmetries() const {
    const auto [left, right] =
        std::ranges::minmax(addresses_, {}, [this](CellAddress address) { return squares_[address].cell.x; });
    const auto [top, bottom] =
        std::ranges::minmax(addresses_, {}, [this](CellAddress address) { return squares_[address].cell.y; });
    const Point low{squares_[left].cell.x, squares_[top].cell.y};
    const Point high{squares_[right].cell.x, squares_[bottom].cell.y};

    std::vector<std::vector<CellAddress>> found;
    for (unsigned change = 1; change < 8; ++change) {
        std::vector<CellAddress> images(size(), kNoAddress);
        const auto keeps = [&](CellAddress address) {
            const Point cell = squares_[address].cell;
            int across = (change & 1U) != 0 ? high.x - cell.x : cell.x - low.x;
            int down = (change & 2U) != 0 ? high.y - cell.y : cell.y - low.y;
            if ((change & 4U) != 0) std::swap(across, down);
            images[address] = pages_.addressOf({low.x + across, low.y + down});
            return images[address] != kNoAddress && squares_[images[address]].isGoal == squares_[address].isGoal;
        };
        if (std::ranges::all_of(addresses_, keeps)) found.push_back(std::move(images));
    }
    return found;
}

}  // namespace tileproof::sokoban
