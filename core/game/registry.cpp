#include "core/game/registry.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/game/game.h"
#include "core/text/wording.h"

namespace tileproof {
namespace {

const std::string& idOf(const std::shared_ptr<const Game>& game) {
    return game->spec().id;
}

}  // namespace

void Registry::add(std::shared_ptr<const Game> game) {
    if (const auto known = std::ranges::find(games_, idOf(game), idOf); known != games_.end()) {
        *known = std::move(game);
    } else {
        games_.push_back(std::move(game));
    }
}

const Game& Registry::require(Snippet id) const {
    if (const auto known = std::ranges::find(games_, lowered(id.text), idOf); known != games_.end()) return **known;
    std::vector<std::string> ids;
    std::ranges::transform(games_, std::back_inserter(ids), idOf);
    reject(id.where, fmt::format("unknown game {}; expected {}", quote(id.text), alternatives(ids)));
}

Registry registryOf(const Game& game) {
    Registry registry;
    registry.add(game.shared_from_this());
    return registry;
}

}  // namespace tileproof
