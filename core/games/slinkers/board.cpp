#include "core/games/slinkers/board.h"

#include <algorithm>
#include <map>

namespace tileproof::slinkers {

Board::Board(const Level& level) : size_(level.size()), cells_(size_.area()) {
    for (const Point point : size_.cells()) {
        const auto tile = tileAt(level, point);
        if (!tile) continue;
        Cell cell{*tile, true};
        for (const Direction way : kDirections) {
            if (tileAt(level, point + way)) cell.beside[indexOf(way)] = idOf(point + way);
        }
        cells_[idOf(point)] = cell;
        tiles_.push_back(idOf(point));
        if (tile->surface == Surface::Moving || tile->shape.downhill) restlessTiles_.push_back(idOf(point));
    }
    linkTeleports();
}

bool Board::has(Surface surface) const {
    return std::ranges::any_of(tiles_, [&](CellId cell) { return cells_[cell].surface == surface; });
}

void Board::linkTeleports() {
    std::map<int, std::vector<CellId>> byColour;
    for (const CellId cell : tiles_) {
        if (cells_[cell].surface == Surface::Teleport) byColour[cells_[cell].colour].push_back(cell);
    }
    for (const auto& [colour, ring] : byColour) {
        for (std::size_t index = 0; index < ring.size(); ++index) {
            cells_[ring[index]].nextTeleport = ring[(index + 1) % ring.size()];
        }
    }
}

}  // namespace tileproof::slinkers
