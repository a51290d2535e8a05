#include "core/game/level.h"

#include <algorithm>

#include "core/game/game.h"

namespace tileproof {
namespace {

std::string blanksOf(const GameSpec& spec) {
    std::string blanks;
    for (const LayerSpec& layer : spec.layers) blanks += layer.blank();
    return blanks;
}

}  // namespace

Level::Level(const Game& game, Size size) : TileMap(size, blanksOf(game.spec())), game_(game.shared_from_this()) {}

bool Level::operator==(const Level& other) const {
    return TileMap::operator==(other) && properties_ == other.properties_ && listing_ == other.listing_ &&
           comments_ == other.comments_ && number_ == other.number_ && *game_ == *other.game_;
}

Level Level::resized(Size size) const {
    Level result(*game_, size);
    result.copyCorner(*this);
    result.number_ = number_;
    result.properties_ = properties_;
    result.listing_ = listing_;
    result.comments_ = comments_;
    return result;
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
