// A cell holds one object of each layer, the lowest layer first, and always a background.

#include <fmt/format.h>

#include <algorithm>
#include "core/game/properties.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/levels.h"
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

/// The background that the level has most of.
std::optional<ObjectId> fillerOf(const Level& level) {
    const Compiled& game = compiledOf(level.game());
    if (!game.usualBackground) return std::nullopt;
    std::map<ObjectId, int> counts{{*game.usualBackground, 0}};
    const ObjectBits& backgrounds = game.program.sets.bits(game.program.backgrounds);
    for (const Actor& actor : level.actors()) {
        if (backgrounds.has(actor.type)) ++counts[actor.type];
    }
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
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
    if (!brush.stack.empty()) {
        while (!level.stackAt(cell).empty()) level.removeTop(cell);
        if (const auto filler = fillerOf(level)) put(level, *filler, cell);
        for (const ObjectId object : brush.stack) put(level, object, cell);
        return std::nullopt;
    }
    const ObjectId object = brush.actor.value_or(0);
    if (compiledOf(level.game()).program.layerOf[object] == kNoLayer) return objectToActor(level, {object, cell});
    put(level, object, cell);
    return std::nullopt;
}

void PuzzleEditing::erase(Level& level, Point cell) const {
    level.removeTop(cell);
    const auto background = fillerOf(level);
    if (background && !objectToActor(level, {*background, cell})) put(level, *background, cell);
}

void PuzzleEditing::layGround(Level& level) const {
    if (const auto background = compiledOf(level.game()).usualBackground) {
        for (const Point cell : level.size().cells()) put(level, *background, cell);
    }
}

void PuzzleEditing::mend(Level& level) const {
    const Program& program = compiledOf(level.game()).program;
    Board board(level, program.objectCount());
    if (const auto filler = fillerOf(level)) {
        const ObjectBits& layer = program.sets.bits(program.layers[program.layerOf[*filler]]);
        for (int cell = 0; cell < board.cells(); ++cell) {
            if (!board.hasAny(cell, layer)) board.add(cell, *filler);
        }
    }
    setBoard(level, board);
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
