#pragma once

// A cell's test as 6502 code, and its change as a table.

#include "c64/game/pack_memory.h"
#include "c64/puzzlescript/cell_layout.h"
#include "c64/runtime.h"

namespace tileproof::c64 {

/// What a cell must have, in planes.
struct Condition {
    /// Of the bits that matter, those that must be set.
    PlaneBits cared;
    PlaneBits set;
    /// It must have a bit of each of these, and lack a bit of each of those.
    std::vector<PlaneBits> anyOf;
    std::vector<PlaneBits> notAllOf;

    void require(const PlaneBits& bits);
    void forbid(const PlaneBits& bits);
};

/// Each gives the address of what it has put in the pack.
class CellCoder {
public:
    CellCoder(const ps::Program& program, const CellLayout& layout, const Runtime& runtime, PackMemory& memory);

    [[nodiscard]] Condition conditionOf(const ps::CellTest& test) const;
    /// Adds that the cell is selected, or is not.
    void select(Condition& condition, ps::Selection selection, bool isSelected) const;

    /// For cells in a row. With `stepsPast` it leaves the runtime on the cell after them.
    std::size_t placeTest(std::span<const Condition> cells, bool stepsPast);
    std::size_t placeChanges(const ps::Segment& segment, bool isRigid);
    /// All that a change may set or clear.
    [[nodiscard]] PlaneBits bitsWrittenBy(const ps::CellChange& change) const;

private:
    struct Writes {
        PlaneBits cleared;
        PlaneBits set;
    };

    [[nodiscard]] Bytes codeOf(const Condition& condition) const;
    void appendAny(Bytes& code, const PlaneBits& bits, bool isInverted) const;
    [[nodiscard]] Writes writesOf(const ps::CellChange& change, std::optional<ps::ObjectId> chosen) const;
    [[nodiscard]] Bytes tableOf(const ps::CellChange& change, std::optional<ps::ObjectId> chosen,
                                bool isRigid) const;
    std::size_t placeChange(const ps::CellChange& change, bool isRigid);

    const ps::Program& program_;
    const CellLayout& layout_;
    PackMemory& memory_;
    std::uint8_t cell_;
    std::uint8_t scratch_;
    std::uint16_t step_;
};

}  // namespace tileproof::c64
