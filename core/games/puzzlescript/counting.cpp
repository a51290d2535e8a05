#include "core/games/puzzlescript/counting.h"

#include <algorithm>
#include <map>

#include "core/game/properties.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/run/rules.h"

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

}  // namespace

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

ObjectBits changeableObjects(const Program& program) {
    ObjectBits found = disturbableObjects(program);
    program.forEachRule([&](const Rule& rule) {
        forEachCell(rule, [&](const CellRule& cell) {
            ObjectBits made = program.sets.bits(cell.change.put);
            made.remove(program.sets.bits(cell.test.present));
            found.add(made);
            found.add(program.sets.bits(cell.change.putOneOf));
        });
    });
    return found;
}

void setCounted(Level& level, ObjectId object, bool counts) {
    const Compiled& game = compiledOf(level.game());
    ObjectBits wanted = countedObjects(game, level);
    ObjectBits chosen = game.program.sets.none();
    chosen.add(object);
    counts ? wanted.add(chosen) : wanted.remove(chosen);

    level.removeProperty(key::kCounts);
    level.removeProperty(key::kIgnores);
    const ObjectBits usual = countedObjects(game, level);
    const auto list = [&](std::string_view name, ObjectBits objects, const ObjectBits& except) {
        objects.remove(except);
        std::vector<std::string> words;
        for (const ObjectId member : objects.members())
            words.push_back(game.spellingOf(game.syntax.objects[member].name));
        setWords(level, name, words);
    };
    list(key::kCounts, wanted, usual);
    list(key::kIgnores, usual, wanted);
}

std::vector<ObjectId> restlessObjects(const Level& level, std::span<const Move> solution) {
    constexpr std::size_t kFewestMoves = 6;
    constexpr double kNearlyAll = 0.85;
    if (solution.size() < kFewestMoves) return {};
    const std::vector<ObjectId> counted = countedObjects(compiledOf(level.game()), level).members();
    PuzzleRules rules(level);
    SilentSink sink;
    PuzzleRules::State state = rules.start(sink);

    std::map<ObjectId, int> changes;
    int movesWithDeeds = 0;
    for (const Move move : solution) {
        const Board before = state.situation.board;
        rules.apply(state, move, sink);
        const std::vector<DeedFacts> deeds =
            deedsBetween(before, state.situation.board, before, counted, Grain::Deeds);
        for (const DeedFacts& deed : deeds) ++changes[deed.object];
        movesWithDeeds += deeds.empty() ? 0 : 1;
    }
    const auto moves = static_cast<double>(solution.size());
    if (movesWithDeeds < kNearlyAll * moves) return {};

    // A shadow may be several objects that take turns, one for each way that it faces.
    const int most = std::ranges::max_element(changes, {}, [](const auto& entry) { return entry.second; })->second;
    std::vector<ObjectId> restless;
    for (const auto& [object, count] : changes) {
        if (count >= 0.6 * most) restless.push_back(object);
    }
    return restless;
}

}  // namespace tileproof::puzzlescript
