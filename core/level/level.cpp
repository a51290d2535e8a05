#include "core/level/level.h"

#include <algorithm>

#include "core/game/game.h"

namespace tileproof {

Level::Level(const Game& game, Size size) : game_(&game), size_(size) {
    for (const LayerSpec& layer : game.spec().layers) layers_.emplace_back(size, layer.blank());
}

Level Level::resized(Size size) const {
    Level result(*game_, size);
    result.properties_ = properties_;
    result.listing_ = listing_;
    result.comments_ = comments_;
    for (const Point cell : size.cells()) {
        if (!size_.contains(cell)) continue;
        for (std::size_t layer = 0; layer < layers_.size(); ++layer)
            result.layers_[layer][cell] = layers_[layer][cell];
    }
    std::ranges::copy_if(actors_, std::back_inserter(result.actors_),
                         [&](const Actor& actor) { return size.contains(actor.cell); });
    return result;
}

std::span<const Actor> Level::stackAt(Point cell) const {
    const auto stack = std::ranges::equal_range(actors_, cell, {}, &Actor::cell);
    return {stack.begin(), stack.end()};
}

int Level::countOf(ActorType type) const {
    return static_cast<int>(std::ranges::count(actors_, type, &Actor::type));
}

std::optional<Point> Level::lastCellOf(ActorType type) const {
    const auto last = std::ranges::find(actors_.rbegin(), actors_.rend(), type, &Actor::type);
    return last == actors_.rend() ? std::nullopt : std::optional(last->cell);
}

void Level::putOnTop(Actor actor) {
    actors_.insert(std::ranges::upper_bound(actors_, actor.cell, {}, &Actor::cell), actor);
}

void Level::removeActor(Point cell, int depth) {
    actors_.erase(std::ranges::lower_bound(actors_, cell, {}, &Actor::cell) + depth);
}

void Level::removeTop(Point cell) {
    if (const auto stack = stackAt(cell); !stack.empty()) removeActor(cell, static_cast<int>(stack.size()) - 1);
}

void Level::removeAll(ActorType type) {
    std::erase_if(actors_, [type](const Actor& actor) { return actor.type == type; });
}

std::string_view Level::property(std::string_view key) const {
    const auto found = std::ranges::find(properties_, key, &Property::key);
    return found == properties_.end() ? std::string_view() : found->value;
}

void Level::setProperty(std::string_view key, std::string value, TextPosition origin) {
    const auto found = std::ranges::find(properties_, key, &Property::key);
    if (found == properties_.end()) {
        properties_.push_back({std::string(key), std::move(value), origin});
    } else {
        found->value = std::move(value);
    }
}

void Level::removeProperty(std::string_view key) {
    std::erase_if(properties_, [key](const Property& property) { return property.key == key; });
}

}  // namespace tileproof
