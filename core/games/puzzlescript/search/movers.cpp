#include "core/games/puzzlescript/search/movers.h"

#include <algorithm>

namespace tileproof::puzzlescript {

bool Movers::learn(const Rule& rule) {
    if (!learnt_.insert(&rule).second) return false;
    forEachCell(rule, [&](const CellRule& cell) { learnCell(cell, rule.brackets.size() == 1); });
    if (rule.brackets.size() > 1) learnOverlaps(rule);
    const auto handsOver = [this](const std::pair<ObjectBits, ObjectBits>& handover) {
        if (objects_.meets(handover.first)) objects_.add(handover.second);
        return objects_.covers(handover.second);
    };
    while (std::erase_if(handovers_, handsOver) > 0) {
    }
    return true;
}

void Movers::learnCell(const CellRule& cell, bool isOnlyBracket) {
    const CellChange& change = cell.change;
    std::set<LayerId> layers = program_.layersOf(change.removed);
    layers.merge(program_.layersOf(change.put));
    for (const MovementChange& movement : change.movements) layers.insert(movement.layer);
    for (const LayerId layer : layers) {
        ObjectBits before = program_.wantedBy(cell.test, layer);
        if (before.isEmpty()) before = membersOf(layer);
        ObjectBits put = program_.sets.bits(change.put);
        put.keepOnly(membersOf(layer));
        ObjectBits removed = program_.sets.bits(change.removed);
        removed.keepOnly(before);

        const auto movement = std::ranges::find(change.movements, layer, &MovementChange::layer);
        const bool isSet = movement != change.movements.end();
        if (isSet && hasDirection(movement->set)) {
            // If the cell is left empty, whatever comes next finds the movement there.
            objects_.add(!put.isEmpty() ? put : removed.isEmpty() ? before : membersOf(layer));
        } else if (!isSet || (movement->cleared != kAnyMovement && !isOnlyBracket)) {
            if (!put.isEmpty()) handovers_.emplace(before, put);
            if (put.isEmpty() && !removed.isEmpty()) handovers_.emplace(removed, membersOf(layer));
        }
    }
}

/// Two brackets may match one cell. Then what the later one tested says nothing of what it finds there.
void Movers::learnOverlaps(const Rule& rule) {
    std::set<LayerId> changedEarlier;
    for (const Bracket& bracket : rule.brackets) {
        std::set<LayerId> changed;
        forEachCell(bracket, [&](const CellRule& cell) {
            std::set<LayerId> touched = program_.layersOf(cell.change.put);
            touched.merge(program_.layersOf(cell.change.removed));
            for (const LayerId layer : touched) {
                ObjectBits kept = program_.sets.bits(cell.change.put);
                kept.keepOnly(program_.sets.bits(cell.test.present));
                if (!kept.meets(membersOf(layer))) changed.insert(layer);
            }
            for (const MovementChange& movement : cell.change.movements) touched.insert(movement.layer);
            for (const LayerId layer : touched) {
                if (changedEarlier.contains(layer)) objects_.add(membersOf(layer));
            }
        });
        changedEarlier.merge(changed);
    }
}

}  // namespace tileproof::puzzlescript
