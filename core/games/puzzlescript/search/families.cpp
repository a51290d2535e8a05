#include "core/games/puzzlescript/search/families.h"

#include <numeric>

namespace tileproof::puzzlescript {

Families::Families(PlaneRules& rules, const Reach& reach)
    : reach_(reach), program_(reach.program()), parents_(program_.objectCount()), canGrow_(parents_.size()) {
    std::iota(parents_.begin(), parents_.end(), 0);
    for (const std::vector<PlaneRule>* const list : rules.lists()) {
        for (const PlaneRule& rule : *list) {
            if (!rule.rule->takesChance) learn(*rule.rule);
        }
    }
}

std::optional<ObjectId> Families::boundedFamilyOf(ObjectId object) const {
    return canGrow_[rootOf(object)] ? std::nullopt : std::optional(rootOf(object));
}

/// An object that is put in an empty place must be paid for by one that is taken away. Two brackets may match the
/// same object, so there a rule pays for one at most.
void Families::learn(const Rule& rule) {
    std::map<LayerId, Balance> balances;
    forEachCell(rule, [&](const CellRule& cell) {
        for (const LayerId layer : program_.layersOf(cell.change.put)) balances.try_emplace(layer);
    });
    for (auto& entry : balances) {
        Balance& balance = entry.second;
        forEachCell(rule, [&](const CellRule& cell) { learn(cell, entry.first, balance); });
        if (balance.gains <= balance.losses && (rule.brackets.size() == 1 || balance.sources == 1)) {
            if (balance.gains > 0) std::ranges::copy(balance.lost, std::back_inserter(balance.gained));
            join(balance.gained);
        } else {
            for (const ObjectId object : balance.gained) canGrow_[rootOf(object)] = true;
        }
    }
}

void Families::learn(const CellRule& cell, LayerId layer, Balance& balance) {
    const ObjectSets& sets = program_.sets;
    const ObjectBits wanted = program_.wantedBy(cell.test, layer);
    std::vector<ObjectId> sources = wanted.members();
    std::erase_if(sources, [this](ObjectId object) { return !reach_.isPossible(object); });
    const std::vector<ObjectId>& all = sets.members(cell.change.put);
    const auto put = std::ranges::find(all, layer, [this](ObjectId object) { return program_.layerOf[object]; });
    balance.sources += sources.empty() ? 0 : 1;
    if (put != all.end() && sources.empty()) {
        ++balance.gains;
        balance.gained.push_back(*put);
    } else if (put != all.end()) {
        sources.push_back(*put);
        join(sources);
    } else if (!sources.empty() && sets.bits(cell.change.removed).covers(wanted)) {
        ++balance.losses;
        std::ranges::copy(sources, std::back_inserter(balance.lost));
    }
}

void Families::join(std::span<const ObjectId> objects) {
    for (const ObjectId object : objects) {
        const auto [root, other] = std::minmax({rootOf(objects.front()), rootOf(object)});
        parents_[other] = root;
        canGrow_[root] = canGrow_[root] || canGrow_[other];
    }
}

ObjectId Families::rootOf(ObjectId object) const {
    while (parents_[object] != object) object = parents_[object];
    return object;
}

}  // namespace tileproof::puzzlescript
