// One depth-first search finds every square that would cut the floor. That says, for the box on any square, which
// of its sides the player can walk between and how many regions there are, with no further search.

#include "core/games/sokoban/planning/box_moves.h"

namespace tileproof::sokoban {
namespace {

constexpr std::int16_t narrow(std::ptrdiff_t value) {
    return static_cast<std::int16_t>(value);
}

}  // namespace

BoxMoves::BoxMoves(const Regions& regions, Way way, std::vector<char> live)
    : regions_(regions), way_(way), live_(std::move(live)), nodes_(regions.floor().size() + 1) {
    live_.resize(nodes_.size());
}

CellAddress BoxMoves::stepFrom(CellAddress square, unsigned side) const {
    const CellAddress to = regions_.beside(square, way_ == Way::Forward ? side ^ 2U : side);
    return live_[to] != 0 && isFree(way_ == Way::Forward ? to : regions_.beside(to, side)) ? to : kNoAddress;
}

void BoxMoves::growTree() {
    for (const std::int16_t square : visited_) nodes_[square].order = 0;
    visited_.assign(1, narrow(box_));
    nodes_[box_] = {.order = 1, .low = 1, .parent = narrow(box_), .size = 1};
    for (CellAddress square = box_;;) {
        Node& node = nodes_[square];
        if (node.nextSide < 4) {
            const CellAddress other = regions_.beside(square, node.nextSide++);
            if (!isFree(other)) continue;
            if (nodes_[other].order != 0) {
                node.low = std::min(node.low, nodes_[other].order);
                continue;
            }
            visited_.push_back(narrow(other));
            const std::int16_t order = narrow(std::ssize(visited_));
            nodes_[other] = {.order = order, .low = order, .parent = narrow(square), .size = 1};
            square = other;
            continue;
        }
        if (square == box_) break;
        Node& parent = nodes_[square = node.parent];
        parent.low = std::min(parent.low, node.low);
        parent.size = narrow(parent.size + node.size);
        if (node.low < parent.order) continue;
        ++parent.cuts;
        parent.cutOff = narrow(parent.cutOff + node.size);
    }
    for (const std::int16_t square : visited_) {
        Node& node = nodes_[square];
        node.block = node.low >= nodes_[node.parent].order ? square : nodes_[node.parent].block;
    }
    work_ += std::ssize(visited_);
}

int BoxMoves::blockOf(CellAddress square, unsigned side) const {
    const Node& other = nodes_[regions_.beside(square, side)];
    return other.order > nodes_[square].order ? other.block : nodes_[square].block;
}

int BoxMoves::enter(const Stance& stance) {
    Node& node = nodes_[stance.square];
    const int block = blockOf(stance.square, stance.side);
    for (std::uint8_t side = 0; side < 4; ++side) {
        if (!isFree(regions_.beside(stance.square, side)) || blockOf(stance.square, side) != block) continue;
        node.sides |= 1U << side;
        stances_.push_back({stance.square, side, stance.length, stance.before});
    }
    return block == node.block ? static_cast<int>(visited_.size()) - 1 - node.cutOff : nodes_[block].size;
}

void BoxMoves::list(CellAddress box, std::vector<BoxMove>& moves) {
    box_ = box;
    std::optional<std::uint8_t> first;
    for (std::uint8_t side = 0; side < 4; ++side) {
        if (regions_.at(regions_.beside(box, side)) == Regions::kPlayers && stepFrom(box, side) != kNoAddress)
            first = side;
    }
    if (!first) return;
    growTree();
    stances_.clear();
    enter({narrow(box), *first});
    const int otherRegions = regions_.count() - nodes_[box].cuts;
    for (std::size_t next = 0; next < stances_.size(); ++next) {
        const Stance from = stances_[next];
        const CellAddress to = stepFrom(from.square, from.side);
        if (to == kNoAddress || (nodes_[to].sides >> from.side & 1U) != 0) continue;
        const Stance after{narrow(to), from.side, narrow(from.length + 1), narrow(static_cast<int>(next))};
        const int reached = enter(after);
        moves.push_back({narrow(box), after.square, narrow(regions_.beside(to, after.side)), after.length,
                         narrow(otherRegions + nodes_[to].cuts + (to == box ? 0 : 1)),
                         narrow(regions_.freeSquares() - reached)});
    }
    work_ += std::ssize(stances_);
}

std::vector<unsigned> BoxMoves::directionsOf(const BoxMove& move) const {
    std::vector<unsigned> directions;
    auto stance = std::ranges::find_if(stances_, [&](const Stance& one) {
        return one.square == move.to && regions_.beside(one.square, one.side) == move.player;
    });
    while (stance->length > 0) {
        stance = stances_.begin() + stance->before;
        directions.push_back(way_ == Way::Forward ? stance->side ^ 2U : stance->side);
    }
    std::ranges::reverse(directions);
    return directions;
}

}  // namespace tileproof::sokoban
