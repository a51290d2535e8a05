#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/text/snippet.h"

namespace tileproof {

class Game;

/// The games that a file may name. Each reader is handed one.
class Registry {
public:
    /// In place of the game of the same id, if there is one. Levels that were read before keep the old game.
    void add(std::shared_ptr<const Game> game);

    /// In the order in which they were added.
    [[nodiscard]] const std::vector<std::shared_ptr<const Game>>& all() const { return games_; }
    /// By its id, in any letter case. Rejects a game that is not here.
    [[nodiscard]] const Game& require(Snippet id) const;

private:
    std::vector<std::shared_ptr<const Game>> games_;
};

/// With this game alone, to read back what was written from one of its levels.
Registry registryOf(const Game& game);

}  // namespace tileproof
