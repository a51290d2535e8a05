// A cell holds one object of each layer, the lowest layer first, and always a background.

#include <fmt/format.h>

#include "core/game/properties.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/parts.h"

namespace tileproof::puzzlescript {
namespace {

/// In place of what its layer holds there.
void put(Level& level, ObjectId object, Point cell) {
    const std::vector<LayerId>& layerOf = compiledOf(level.game()).program.layerOf;
    std::map<LayerId, ObjectId> stack{{layerOf[object], object}};
    for (; !level.stackAt(cell).empty(); level.removeTop(cell)) {
        const ObjectId top = level.stackAt(cell).back().type;
        stack.try_emplace(layerOf[top], top);
    }
    for (const auto& [layer, type] : stack) level.putOnTop({type, cell});
}

}  // namespace

Objection PuzzleEditing::objectToActor(const Level& level, Actor actor) const {
    const Compiled& game = compiledOf(level.game());
    const LayerId layer = game.program.layerOf[actor.type];
    const std::string& name = game.names[actor.type].name;
    if (layer == kNoLayer) return fmt::format("{} is in no layer", name);
    for (const Actor& other : level.stackAt(actor.cell)) {
        if (game.program.layerOf[other.type] == layer)
            return fmt::format("{} and {} share a layer, so {} cannot hold both", name, game.names[other.type].name,
                               toText(actor.cell));
    }
    return std::nullopt;
}

Objection PuzzleEditing::paint(Level& level, const Brush& brush, Point cell) const {
    const ObjectId object = brush.actor.value_or(0);
    if (compiledOf(level.game()).program.layerOf[object] == kNoLayer) return objectToActor(level, {object, cell});
    put(level, object, cell);
    return std::nullopt;
}

void PuzzleEditing::erase(Level& level, Point cell) const {
    level.removeTop(cell);
    const auto background = compiledOf(level.game()).usualBackground;
    if (background && !objectToActor(level, {*background, cell})) put(level, *background, cell);
}

void PuzzleEditing::layGround(Level& level) const {
    if (const auto background = compiledOf(level.game()).usualBackground) {
        for (const Point cell : level.size().cells()) put(level, *background, cell);
    }
}

void PuzzleEditing::follow(const Level& before, const Transform& transform, Level& after) const {
    const std::string solution = replaceWords(before.property(key::kSolution), [&](Snippet word) {
        const Move move = before.game().text().readMoves(word).front().move;
        return std::string(move < kActionMove ? kMoveNames[indexOf(transform.orientation.of(kDirections[move]))]
                                              : word.text);
    });
    if (!solution.empty()) after.setProperty(key::kSolution, solution);
}

}  // namespace tileproof::puzzlescript
