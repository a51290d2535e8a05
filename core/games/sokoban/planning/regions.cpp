#include "core/games/sokoban/planning/regions.h"

namespace tileproof::sokoban {
namespace {

constexpr std::int16_t kUnseen = -1;

}  // namespace

Regions::Regions(const Floor& floor) : floor_(floor), bare_(floor.size() + 1, kSolid), open_(floor.size() + 1) {
    const auto wall = static_cast<std::int16_t>(floor.size());
    beside_.assign(floor.size() + 1, {wall, wall, wall, wall});
    for (const CellAddress square : floor.addresses()) {
        bare_[square] = kUnseen;
        for (unsigned side = 0; side < 4; ++side) {
            if (const CellAddress other = floor[square].beside[side]; other != kNoAddress)
                beside_[square][side] = static_cast<std::int16_t>(other);
        }
    }
}

int Regions::fill(CellAddress first) {
    const auto region = static_cast<std::int16_t>(++count_);
    regions_[first] = region;
    open_[0] = static_cast<std::int16_t>(first);
    int size = 1;
    for (int next = 0; next < size; ++next) {
        for (const std::int16_t other : beside_[open_[next]]) {
            // Without branches, as they cannot be foreseen.
            const bool isNew = regions_[other] == kUnseen;
            regions_[other] = isNew ? region : regions_[other];
            open_[size] = other;
            size += isNew ? 1 : 0;
        }
    }
    return size;
}

void Regions::survey(const Word* boxes, CellAddress player) {
    regions_ = bare_;
    free_ = static_cast<int>(floor_.addresses().size());
    floor_.forEachBox(boxes, [this](CellAddress box) {
        regions_[box] = kSolid;
        --free_;
    });
    count_ = 0;
    reached_ = fill(player);
    home_ = static_cast<CellAddress>(std::ranges::find(regions_, kPlayers) - regions_.begin());
    for (int square = 0, seen = reached_; seen < free_; ++square) {
        if (regions_[square] == kUnseen) seen += fill(square);
    }
}

}  // namespace tileproof::sokoban
