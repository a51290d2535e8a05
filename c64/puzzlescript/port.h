#pragma once

#include "c64/game/pack_memory.h"
#include "c64/puzzlescript/cell_layout.h"
#include "c64/runtime.h"

namespace tileproof::c64 {

/// A designer's own game, for some of its levels, as the tables that runtime/puzzlescript reads.
class Port {
public:
    /// The levels must outlive it. Throws BadInput, naming the level or the line, if they pass a limit.
    explicit Port(std::span<const Level> levels);

    [[nodiscard]] const CellLayout& layout() const { return layout_; }
    /// A header as in layout 1, and then for each cell, by columns, the number of its stack.
    [[nodiscard]] Bytes recordOf(const Level& level) const;
    /// Its texts: the messages before each level, and then each that a rule gives.
    [[nodiscard]] std::vector<std::vector<std::string>> messages() const;

    /// Puts its tables in the pack. `texts` are the addresses of its texts, or 0 for one that is empty.
    void place(PackMemory& memory, std::span<const std::size_t> texts, const std::optional<Bytes>& sheet);

    struct Room {
        /// For Pack::work and Pack::record.
        std::size_t game = 0;
        std::size_t record = 0;
    };

    /// Takes all the room that is left, though `spare` counts what it could do without. It must come last.
    Room reserve(PackMemory& memory);
    [[nodiscard]] std::size_t spare() const { return spare_; }
    /// What takes most memory, for when there is too little.
    [[nodiscard]] std::string blame() const;

private:
    void placeRules(PackMemory& memory, std::span<const std::size_t> messages);
    std::size_t placeLayers(PackMemory& memory) const;
    [[nodiscard]] std::size_t bytesForCells() const;

    std::span<const Level> levels_;
    const ps::Compiled& game_;
    CellLayout layout_;
    std::map<std::string, std::uint8_t> stacks_;
    /// Those of the rules that can match and have a message.
    std::vector<int> messageLines_;
    const Level* largest_;
    std::size_t address_ = 0;
    /// The `Game` in three parts, between which go the addresses of its room.
    std::array<Bytes, 3> fields_;
    std::size_t ruleBytes_ = 0;
    std::size_t matchBytesPerCell_ = 0;
    bool hasEllipsis_ = false;
    std::size_t spare_ = 0;
};

}  // namespace tileproof::c64
