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

Shortfall PuzzlePlay::shortfall(const Level& position) const {
    using enum WinCondition::Quantifier;
    constexpr int kForEachCell = 5;
    const Program& program = compiledOf(position.game()).program;
    const Board board(position, program.objectCount());
    const auto cellsOf = [&](const std::optional<Selection>& selection) {
        std::vector<Point> cells = position.size().cells();
        if (!selection) return cells;
        const ObjectBits& objects = program.sets.bits(selection->objects);
        std::erase_if(cells, [&](Point cell) {
            return !(selection->needsAll ? board.hasAll(board.cellAt(cell), objects)
                                         : board.hasAny(board.cellAt(cell), objects));
        });
        return cells;
    };

    Shortfall lack{.text =
                       program.wins.empty() ? "no rule has given the command win" : "a win condition is not met"};
    for (const WinCondition& condition : program.wins) {
        const std::vector<Point> places = cellsOf(condition.place);
        std::optional<int> nearest;
        for (const Point cell : cellsOf(condition.subject)) {
            const int steps = condition.place ? stepsToNearest(cell, places) : 0;
            nearest = std::min(steps, nearest.value_or(steps));
            const bool isOn = steps == 0 && !places.empty();
            if (condition.quantifier == Some || isOn == (condition.quantifier == All)) continue;
            lack.distance += kForEachCell + steps;
            lack.cells.push_back(cell);
        }
        if (condition.quantifier == Some) lack.distance += nearest.value_or(position.size().area());
    }
    return lack;
}

}  // namespace tileproof::puzzlescript
