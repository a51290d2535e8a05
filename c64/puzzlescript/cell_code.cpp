#include "c64/puzzlescript/cell_code.h"

#include <algorithm>

namespace tileproof::c64 {
namespace {

enum Opcode : std::uint8_t {
    kOrZeroPage = 0x05,
    kCall = 0x20,
    kAnd = 0x29,
    kExclusiveOr = 0x49,
    kJump = 0x4C,
    kReturn = 0x60,
    kStoreZeroPage = 0x85,
    kLoadY = 0xA0,
    kLoad = 0xA9,
    kLoadIndirect = 0xB1,
    kCompare = 0xC9,
    kBranchUnlessZero = 0xD0,
    kBranchIfZero = 0xF0
};

enum Special : std::uint8_t { kHold = 0x80, kDirection = 0x81, kOneOf = 0x82 };

constexpr std::size_t kMostChoices = 126;

void append(Bytes& bytes, std::initializer_list<std::uint8_t> more) {
    for (const std::uint8_t byte : more) bytes.push_back(byte);
}

/// After a check that leaves Z set if it holds.
void returnOnFailure(Bytes& code) {
    append(code, {kBranchIfZero, 1, kReturn});
}

void add(PlaneBits& bits, const PlaneBits& more) {
    for (const auto& [plane, mask] : more) bits[plane] |= mask;
}

}  // namespace

void Condition::require(const PlaneBits& bits) {
    for (const auto& [plane, mask] : bits) {
        if ((cared[plane] & ~set[plane] & mask) != 0) anyOf.emplace_back();
    }
    add(cared, bits);
    add(set, bits);
}

void Condition::forbid(const PlaneBits& bits) {
    // No cell has any of no bits, so that stands for a contradiction.
    for (const auto& [plane, mask] : bits) {
        if ((set[plane] & mask) != 0) anyOf.emplace_back();
    }
    add(cared, bits);
}

CellCoder::CellCoder(const ps::Program& program, const CellLayout& layout, const Runtime& runtime,
                     PackMemory& memory)
    : program_(program),
      layout_(layout),
      memory_(memory),
      cell_(low(runtime.symbol("cell"))),
      scratch_(low(runtime.symbol("scratch"))),
      step_(runtime.symbol("step")) {}

Condition CellCoder::conditionOf(const ps::CellTest& test) const {
    Condition condition;
    select(condition, {test.present, true}, true);
    select(condition, {test.absent}, false);
    for (const ps::SetId set : test.anyOf) select(condition, {set}, true);
    for (const auto& [layer, wanted] : test.movements) {
        const auto plane = layout_.movementPlanes().find(layer);
        if (plane == layout_.movementPlanes().end()) continue;
        wanted == 0 ? condition.forbid({{plane->second, 0xFF}}) : condition.require({{plane->second, wanted}});
    }
    return condition;
}

void CellCoder::select(Condition& condition, ps::Selection selection, bool isSelected) const {
    const PlaneBits bits = layout_.bitsOf(selection.objects);
    const auto& members = program_.sets.members(selection.objects);
    const auto existing = std::ranges::count_if(members, [this](ps::ObjectId one) { return layout_.exists(one); });
    if (selection.needsAll && existing < std::ssize(members)) {
        if (isSelected) condition.anyOf.emplace_back();
    } else if (isSelected) {
        selection.needsAll || existing == 1 ? condition.require(bits) : condition.anyOf.push_back(bits);
    } else {
        selection.needsAll ? condition.notAllOf.push_back(bits) : condition.forbid(bits);
    }
}

void CellCoder::appendAny(Bytes& code, const PlaneBits& bits, bool isInverted) const {
    if (bits.empty()) append(code, {kLoad, 0});
    for (std::size_t index = 0; const auto& [plane, mask] : bits) {
        append(code, {kLoadY, low(plane), kLoadIndirect, cell_, kAnd, mask});
        if (isInverted) append(code, {kExclusiveOr, mask});
        if (index > 0) append(code, {kOrZeroPage, scratch_});
        if (++index < bits.size()) append(code, {kStoreZeroPage, scratch_});
    }
    append(code, {kBranchUnlessZero, 3, kLoad, 1, kReturn});
}

Bytes CellCoder::codeOf(const Condition& condition) const {
    Bytes code;
    for (const PlaneBits& bits : condition.anyOf) appendAny(code, bits, false);
    for (const PlaneBits& bits : condition.notAllOf) appendAny(code, bits, true);
    bool isFirst = true;
    for (const auto& [plane, mask] : condition.cared) {
        if (mask == 0) continue;
        if (!std::exchange(isFirst, false)) returnOnFailure(code);
        append(code, {kLoadY, low(plane), kLoadIndirect, cell_});
        if (mask != 0xFF) append(code, {kAnd, mask});
        if (const auto set = condition.set.find(plane); set != condition.set.end() && set->second != 0)
            append(code, {kCompare, set->second});
    }
    if (isFirst && !code.empty()) append(code, {kLoad, 0});
    return code;
}

std::size_t CellCoder::placeTest(std::span<const Condition> cells, bool stepsPast) {
    std::vector<Bytes> checks;
    for (const Condition& cell : cells) checks.push_back(codeOf(cell));
    while (!stepsPast && !checks.empty() && checks.back().empty()) checks.pop_back();

    Bytes code;
    for (std::size_t index = 0; index < checks.size(); ++index) {
        const bool isLast = index + 1 == checks.size() && !stepsPast;
        if (Bytes& check = checks[index]; !check.empty()) {
            check.push_back(kReturn);
            const std::size_t address = memory_.share("the test of a cell", check);
            if (isLast && index == 0) return address;
            append(code, {isLast ? kJump : kCall, low(address), high(address)});
            if (isLast) return memory_.share("the test of some cells", code);
            returnOnFailure(code);
        }
        append(code, {kCall, low(step_), high(step_)});
    }
    append(code, {kLoad, 0, kReturn});
    return memory_.share("the test of some cells", code);
}

CellCoder::Writes CellCoder::writesOf(const ps::CellChange& change, std::optional<ps::ObjectId> chosen) const {
    Writes writes{layout_.bitsOf(change.removed), layout_.bitsOf(change.put)};
    const auto move = [&](ps::LayerId layer, ps::MovementBits cleared, ps::MovementBits set) {
        const auto plane = layout_.movementPlanes().find(layer);
        if (plane == layout_.movementPlanes().end()) return;
        writes.cleared[plane->second] |= cleared;
        writes.set[plane->second] |= set;
    };
    if (chosen && program_.layerOf[*chosen] != ps::kNoLayer) {
        add(writes.cleared, layout_.bitsOf(program_.layers[program_.layerOf[*chosen]]));
        add(writes.set, layout_.bitsOf(std::span(&*chosen, 1)));
        move(program_.layerOf[*chosen], ps::kAnyMovement, 0);
    }
    for (const ps::MovementChange& one : change.movements) {
        if (!one.isRandom) move(one.layer, one.cleared, one.set);
    }
    add(writes.cleared, writes.set);
    return writes;
}

PlaneBits CellCoder::bitsWrittenBy(const ps::CellChange& change) const {
    return writesOf(change, std::nullopt).cleared;
}

Bytes CellCoder::tableOf(const ps::CellChange& change, std::optional<ps::ObjectId> chosen, bool isRigid) const {
    Writes writes = writesOf(change, chosen);
    Bytes table;
    for (const auto& [plane, cleared] : writes.cleared)
        append(table, {low(plane), low(~cleared), writes.set[plane]});
    Bytes holders;
    for (const ps::MovementChange& one : change.movements) {
        if (one.isRandom) append(table, {kDirection, low(layout_.movementPlanes().at(one.layer))});
        if (isRigid && one.isHeld) holders.push_back(low(layout_.holderPlanes().at(one.layer)));
    }
    if (!holders.empty()) table.push_back(kHold);
    std::ranges::copy(holders, std::back_inserter(table));
    table.push_back(0);
    if (table.size() > 0xFF) reject({}, "changes more of one cell than the C64 can");
    return table;
}

/// 0 if it changes nothing.
std::size_t CellCoder::placeChange(const ps::CellChange& change, bool isRigid) {
    const std::vector<ps::ObjectId>& choices = program_.sets.members(change.putOneOf);
    if (choices.size() > kMostChoices) reject({}, "chooses among more objects than the C64 can, which is 126");
    Bytes table = choices.empty() ? tableOf(change, std::nullopt, isRigid) : Bytes{kOneOf, low(choices.size())};
    for (const ps::ObjectId choice : choices)
        appendWords(table, {memory_.share("a change", tableOf(change, choice, isRigid))});
    return table.size() == 1 ? 0 : memory_.share("a change", table);
}

std::size_t CellCoder::placeChanges(const ps::Segment& segment, bool isRigid) {
    std::vector<std::size_t> changes;
    for (const ps::CellRule& cell : segment) changes.push_back(placeChange(cell.change, isRigid));
    while (!changes.empty() && changes.back() == 0) changes.pop_back();
    Bytes list{low(changes.size())};
    for (const std::size_t change : changes) appendWords(list, {change});
    return memory_.share("the changes of some cells", list);
}

}  // namespace tileproof::c64
