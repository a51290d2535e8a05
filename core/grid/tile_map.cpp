#include "core/grid/tile_map.h"

#include <algorithm>

namespace tileproof {

TileMap::TileMap(Size size, std::string_view blanks) : size_(size) {
    layers_.reserve(blanks.size());
    for (const char blank : blanks) layers_.emplace_back(size, blank);
}

void TileMap::copyCorner(const TileMap& other) {
    for (const Point cell : size_.cells()) {
        if (!other.size_.contains(cell)) continue;
        for (std::size_t layer = 0; layer < layers_.size(); ++layer)
            layers_[layer][cell] = other.layers_[layer][cell];
    }
    std::ranges::copy_if(other.actors_, std::back_inserter(actors_),
                         [&](const Actor& actor) { return size_.contains(actor.cell); });
}

std::span<const Actor> TileMap::stackAt(Point cell) const {
    const auto stack = std::ranges::equal_range(actors_, cell, {}, &Actor::cell);
    return {stack.begin(), stack.end()};
}

int TileMap::countOf(ActorType type) const {
    return static_cast<int>(std::ranges::count(actors_, type, &Actor::type));
}

std::optional<Point> TileMap::lastCellOf(ActorType type) const {
    const auto last = std::ranges::find(actors_.rbegin(), actors_.rend(), type, &Actor::type);
    return last == actors_.rend() ? std::nullopt : std::optional(last->cell);
}

void TileMap::putOnTop(Actor actor) {
    actors_.insert(std::ranges::upper_bound(actors_, actor.cell, {}, &Actor::cell), actor);
}

void TileMap::removeActor(Point cell, int depth) {
    actors_.erase(std::ranges::lower_bound(actors_, cell, {}, &Actor::cell) + depth);
}

void TileMap::removeTop(Point cell) {
    if (const auto stack = stackAt(cell); !stack.empty()) removeActor(cell, static_cast<int>(stack.size()) - 1);
}

void TileMap::removeAll(ActorType type) {
    std::erase_if(actors_, [type](const Actor& actor) { return actor.type == type; });
}

}  // namespace tileproof
