#include "c64/puzzlescript/cell_layout.h"

#include <algorithm>

namespace tileproof::c64 {

CellLayout::CellLayout(const ps::Program& program, std::span<const Level> levels)
    : program_(program), counts_(program.objectCount()) {
    const double share = 1 / static_cast<double>(levels.size());
    for (const Level& level : levels) {
        cells_ += share * level.size().area();
        for (const Actor& actor : level.actors()) {
            places_.try_emplace(actor.type);
            counts_[actor.type] += share;
        }
    }
    for (bool hasGrown = true; std::exchange(hasGrown, false);)
        program.forEachRule(
            [&](const ps::Rule& rule) { hasGrown = (canMatch(rule) && addEffects(rule)) || hasGrown; });
    assignPlanes();
}

bool CellLayout::canMatch(const ps::Rule& rule) const {
    const auto isThere = [this](ps::ObjectId object) { return exists(object); };
    bool can = true;
    forEachCell(rule, [&](const ps::CellRule& cell) {
        can = can && std::ranges::all_of(program_.sets.members(cell.test.present), isThere);
        for (const ps::SetId set : cell.test.anyOf)
            can = can && std::ranges::any_of(program_.sets.members(set), isThere);
        for (const auto& [layer, wanted] : cell.test.movements)
            can = can && (wanted == 0 || movementPlanes_.contains(layer));
    });
    return can;
}

bool CellLayout::addEffects(const ps::Rule& rule) {
    const std::size_t before = places_.size() + movementPlanes_.size();
    commands_ |= rule.commands;
    takesChance_ = takesChance_ || rule.takesChance;
    forEachCell(rule, [&](const ps::CellRule& cell) {
        for (const ps::SetId set : {cell.change.put, cell.change.putOneOf}) {
            for (const ps::ObjectId object : program_.sets.members(set)) {
                if (program_.layerOf[object] != ps::kNoLayer) places_.try_emplace(object);
            }
        }
        for (const ps::MovementChange& movement : cell.change.movements) {
            if (movement.set != 0 || movement.isRandom) movementPlanes_.try_emplace(movement.layer);
            if (rule.isRigid && movement.isHeld) holderPlanes_.try_emplace(movement.layer);
        }
    });
    return places_.size() + movementPlanes_.size() > before;
}

/// A layer's objects share a plane where they can, so that a property is one mask.
void CellLayout::assignPlanes() {
    std::map<ps::LayerId, std::vector<ps::ObjectId>> byLayer;
    for (const auto& [object, place] : places_) byLayer[program_.layerOf[object]].push_back(object);
    std::vector<std::span<const ps::ObjectId>> parts;
    for (const auto& [layer, objects] : byLayer) {
        for (std::size_t first = 0; first < objects.size(); first += 8)
            parts.push_back(std::span(objects).subspan(first, std::min<std::size_t>(8, objects.size() - first)));
    }
    std::ranges::stable_sort(parts, std::greater(), std::ranges::size);
    std::vector<std::size_t> filled{0};
    for (const auto& part : parts) {
        auto room = std::ranges::find_if(filled, [&](std::size_t bits) { return bits + part.size() <= 8; });
        if (room == filled.end()) room = filled.insert(room, 0);
        for (const ps::ObjectId object : part)
            places_[object] = {kFirstObject + static_cast<int>(room - filled.begin()), low(1U << (*room)++)};
    }
    flagsPlane_ = kFirstObject + static_cast<int>(filled.size());
    int next = flagsPlane_ + 1;
    for (auto& [layer, plane] : movementPlanes_) plane = next++;
    for (auto& [layer, plane] : holderPlanes_) plane = next++;
}

PlaneBits CellLayout::bitsOf(std::span<const ps::ObjectId> objects) const {
    PlaneBits bits;
    for (const ps::ObjectId object : objects) {
        if (const auto found = places_.find(object); found != places_.end())
            bits[found->second.plane] |= found->second.mask;
    }
    return bits;
}

Bytes CellLayout::bytesOf(std::span<const ps::ObjectId> objects) const {
    Bytes bytes(objectPlanes());
    for (const auto& [plane, mask] : bitsOf(objects)) bytes[plane - kFirstObject] = mask;
    return bytes;
}

double CellLayout::commonness(int plane, std::uint8_t mask) const {
    // Few things move at once, and what only rules make is most often rare.
    if (plane > flagsPlane_ || (plane == flagsPlane_ && mask == kMoving)) return 0.1;
    if (plane == flagsPlane_) return 2 * cells_;
    double count = 0;
    for (const auto& [object, place] : places_) {
        if (place.plane == plane && (place.mask & mask) != 0) count += counts_[object] > 0 ? counts_[object] : 0.9;
    }
    return count;
}

int CellLayout::cellSize() const {
    if ((commands_ & ps::kAgain) == 0) return markPlane();
    return markPlane() + (objectPlanes() * ((commands_ & ps::kCheckpoint) != 0 ? 2 : 1));
}

}  // namespace tileproof::c64
