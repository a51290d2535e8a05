// What a level offers its player.

#include <fmt/format.h>

#include "core/game/properties.h"
#include "core/games/puzzlescript/counting.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/parts.h"
#include "core/games/puzzlescript/search/space.h"
#include "core/games/puzzlescript/show/session.h"

namespace tileproof::puzzlescript {
namespace {

/// Sets the keys so that these count in the level, whatever is drawn in it.
void keepCounting(Level& level, const ObjectBits& counted) {
    const Compiled& game = compiledOf(level.game());
    std::vector<std::string> counts;
    std::vector<std::string> ignores;
    for (std::size_t object = 0; object < game.program.objectCount(); ++object)
        (counted.has(static_cast<ObjectId>(object)) ? counts : ignores).push_back(game.names[object].name);
    setWords(level, key::kCounts, counts);
    setWords(level, key::kIgnores, ignores);
}

}  // namespace

std::vector<Offer> PuzzlePlay::offers(const Level& level) const {
    const Compiled& game = compiledOf(level.game());
    const ObjectBits counted = countedObjects(game, level);
    ObjectBits pieces = disturbableObjects(game.program);
    pieces.keepOnly(counted);
    Level fixed = level;
    keepCounting(fixed, counted);

    std::vector<Offer> found;
    for (const Actor& actor : level.actors()) {
        if (!pieces.has(actor.type)) continue;
        Level without = fixed;
        without.removeActor(actor.cell, static_cast<int>(&actor - level.stackAt(actor.cell).data()));
        if (const auto background = game.usualBackground;
            background && game.program.layerOf[*background] == game.program.layerOf[actor.type]) {
            if (*background == actor.type) continue;
            std::ignore = level.game().editing().paint(without, {.actor = background}, actor.cell);
        }
        found.push_back({fmt::format("{}@{}", game.names[actor.type].name, toText(actor.cell)), std::move(without),
                         actor.cell});
    }
    return found;
}

std::unique_ptr<Space> PuzzlePlay::space(const Level& level, std::span<const Move> played) const {
    return makeSpace(level, played);
}

std::unique_ptr<Space> PuzzlePlay::ruleSpace(const Level& level) const {
    return makeRuleSpace(level);
}

std::unique_ptr<Session> PuzzlePlay::shownSession(const Level& level, Showing showing) const {
    return makeShownSession(level, showing);
}

}  // namespace tileproof::puzzlescript
