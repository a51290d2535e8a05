#pragma once

// Rules, groups and phases as the tables of runtime/puzzlescript/puzzlescript.inc.

#include "c64/puzzlescript/cell_code.h"

namespace tileproof::c64 {

/// Each gives the address of what it has put in the pack. They throw BadInput, with the line, for a rule that
/// passes a limit.
class RuleTables {
public:
    /// `messages` has, by line, the address of a rule's text.
    RuleTables(const ps::Compiled& game, const CellLayout& layout, CellCoder& coder, PackMemory& memory,
               std::map<int, std::size_t> messages)
        : game_(game), layout_(layout), coder_(coder), memory_(memory), messages_(std::move(messages)) {}

    std::size_t placePhase(const ps::Phase& phase);
    std::size_t placeInput(const std::vector<ps::Rule>& rules);
    std::size_t placeWins();
    /// A rule that only looks for a cell, or for all such cells.
    std::size_t placeSearch(const Condition& cell, bool findsAll);

    /// The most bytes that one cell may need for its matches, if no ellipsis matches twice from it.
    [[nodiscard]] std::size_t matchBytesPerCell() const { return matchBytesPerCell_; }
    [[nodiscard]] bool hasEllipsis() const { return hasEllipsis_; }

private:
    /// Bits of which a cell must have one.
    struct Need {
        int plane = 0;
        std::uint8_t mask = 0;
        double commonness = 0;
        /// The cell's place in its segment.
        int cell = 0;
    };

    struct Part {
        std::vector<Condition> cells;
        std::size_t changes = 0;
    };

    /// A rule as it is written out.
    struct Pattern {
        std::vector<std::vector<Part>> brackets;
        std::uint8_t traits = 0;
        std::uint8_t commands = 0;
        PlaneBits watched;
        std::size_t message = 0;
    };

    /// The rarest first. There is always one.
    [[nodiscard]] std::vector<Need> needsOf(std::span<const Part> parts) const;
    [[nodiscard]] PlaneBits watchedBy(const ps::Rule& rule, const Pattern& pattern) const;
    static Pattern searchFor(const Condition& cell, int traits);
    Pattern patternOf(const ps::Rule& rule, bool isRandom);
    void appendBracket(Bytes& bytes, const std::vector<Part>& parts, ps::Movement direction);
    Bytes bytesOf(const Pattern& pattern);
    Bytes rulesOf(std::span<const ps::Rule> rules, bool isRandom);

    const ps::Compiled& game_;
    const CellLayout& layout_;
    CellCoder& coder_;
    PackMemory& memory_;
    std::map<int, std::size_t> messages_;
    std::size_t matchBytesPerCell_ = 2;
    bool hasEllipsis_ = false;
};

}  // namespace tileproof::c64
