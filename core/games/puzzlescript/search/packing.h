#pragma once

// A board as a key. Only what can change is stored. Most objects go by cell: each layer of a cell has a field that
// says which of the objects that may be there is. Objects that never grow in number may go by list instead, with a
// field for the place of each, where that is shorter.

#include "core/games/puzzlescript/search/bit_program.h"

namespace tileproof::puzzlescript {

class Packing {
public:
    /// `boards` are those that the reach began with.
    Packing(const BitProgram& program, PlaneRules& rules, const Reach& reach, std::span<const Board* const> boards);

    [[nodiscard]] std::size_t words() const { return wordsFor(bits_); }
    [[nodiscard]] std::size_t bytes() const;

    // Both go from one board to another, and cost only as much as the two differ. The key of the planes with only
    // what is always there is all zeros.
    /// Turns the key of `before` into that of `after`.
    void repack(std::span<const Word> before, std::span<const Word> after, Word* key) const;
    /// Turns the planes of the key `before` into those of `after`.
    void unpack(const Word* before, const Word* after, std::span<Word> planes) const;

private:
    /// No field lies across two words.
    struct Field {
        std::uint32_t position = 0;
        std::uint32_t width = 0;
        /// The value `v` stands for the bit `meanings_[first + v - 1]` of the planes, and 0 for none.
        std::uint32_t first = 0;

        [[nodiscard]] Word mask() const { return ((Word{1} << width) - 1) << (position % kWordBits); }
        [[nodiscard]] Word read(const Word* key) const {
            return (key[position / kWordBits] & mask()) >> (position % kWordBits);
        }
    };
    /// How one bit of the planes is stored.
    struct Code {
        std::uint32_t position = 0;
        std::uint32_t value = 0;
    };
    struct List {
        std::vector<std::size_t> planeWords;
        std::vector<Field> fields;
    };
    using Planes = std::vector<const BitPlane*>;

    Field addField(std::uint32_t first);
    void addByCell(const Planes& planes, const Reach& reach);
    void addByList(const Planes& planes, int count, const Reach& reach);
    void packList(const List& list, std::span<const Word> planes, Word* key) const;

    const BitProgram& program_;
    std::uint32_t bits_ = 0;
    std::vector<std::uint32_t> meanings_;
    std::vector<Code> codes_;
    /// The field of each bit of the key.
    std::vector<Field> fields_;
    /// The words of the planes that go by cell.
    std::vector<std::size_t> cellWords_;
    std::vector<List> lists_;
};

}  // namespace tileproof::puzzlescript
