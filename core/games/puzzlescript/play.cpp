// What a level offers its player.

#include <fmt/format.h>

#include "core/game/properties.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/parts.h"
#include "core/games/puzzlescript/search/space.h"

namespace tileproof::puzzlescript {
namespace {

/// The objects that a cell may hold and still pass a test.
ObjectBits allowedBy(const CellTest& test, const Program& program) {
    const ObjectSets& sets = program.sets;
    ObjectBits allowed = sets.none();
    for (const SetId layer : program.layers) allowed.add(sets.bits(layer));
    const auto narrow = [&](SetId set) {
        for (const ObjectId object : sets.members(set))
            allowed.remove(sets.bits(program.layers[program.layerOf[object]]));
        allowed.add(sets.bits(set));
    };
    narrow(test.present);
    std::ranges::for_each(test.anyOf, narrow);
    allowed.remove(sets.bits(test.absent));
    return allowed;
}

/// The objects that some rule can move, change or remove.
ObjectBits disturbableObjects(const Program& program) {
    const ObjectSets& sets = program.sets;
    ObjectBits found = sets.none();
    program.forEachRule([&](const Rule& rule) {
        if (rule.line == 0) return;
        forEachCell(rule, [&](const CellRule& cell) {
            ObjectBits disturbed = sets.bits(cell.change.removed);
            for (const ObjectId object : sets.members(cell.change.putOneOf)) {
                if (program.layerOf[object] != kNoLayer)
                    disturbed.add(sets.bits(program.layers[program.layerOf[object]]));
            }
            for (const MovementChange& movement : cell.change.movements) {
                if (movement.isRandom || hasDirection(movement.set))
                    disturbed.add(sets.bits(program.layers[movement.layer]));
            }
            if (found.covers(disturbed)) return;
            disturbed.keepOnly(allowedBy(cell.test, program));
            found.add(disturbed);
        });
    });
    return found;
}

/// Sets the keys so that these count in the level, whatever is drawn in it.
void keepCounting(Level& level, const ObjectBits& counted) {
    const Compiled& game = compiledOf(level.game());
    std::vector<std::string> counts;
    std::vector<std::string> ignores;
    for (std::size_t object = 0; object < game.program.objectCount(); ++object)
        (counted.has(static_cast<ObjectId>(object)) ? counts : ignores).push_back(game.names[object].name);
    setWords(level, kCountsKey, counts);
    setWords(level, kIgnoresKey, ignores);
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
            std::ignore =
                level.game().editing().paint(without, level.game().spec().brushes[*background], actor.cell);
        }
        found.push_back({fmt::format("{}@{}", game.names[actor.type].name, toText(actor.cell)), std::move(without),
                         actor.cell});
    }
    return found;
}

std::unique_ptr<Space> PuzzlePlay::space(const Level& level, std::span<const Move> played) const {
    return makeSpace(level, played);
}

}  // namespace tileproof::puzzlescript
