#pragma once

// A resting state as a fixed number of words:
//
//   the walker's page
//   for each body that can move or turn:  cell + 1 (0 if gone) | depth | variant
//   for each other that can be destroyed: 1 bit, set while it is there
//   for each tool that can be held:       its count
//
// Every field is as wide as this level needs. Bodies of one kind are sorted, so that swapping two gives the
// same words; Slinkers are not, as moves name them.

#include <cstdint>
#include <vector>

#include "core/games/slinkers/state.h"

namespace tileproof::slinkers {

class Packing {
public:
    /// `drawn` is the level before it settles.
    Packing(const Board& board, const Roster& roster, const State& drawn, int pages);

    [[nodiscard]] std::size_t words() const { return words_; }
    void pack(const State& state, int page, Word* words);
    /// `state` must be one of this level's. Gives the page.
    int unpack(const Word* words, State& state);

private:
    struct MobileKind {
        BodyId first;
        BodyId end;
        unsigned variantBits;
        bool interchangeable;
    };
    struct Fixture {
        BodyId id;
        CellId cell;
        unsigned bits;
    };
    struct ToolField {
        int code;
        unsigned bits;
    };

    std::vector<MobileKind> mobile_;
    /// The lowest of a stack first.
    std::vector<Fixture> fixtures_;
    std::vector<ToolField> tools_;
    unsigned pageBits_ = 0;
    unsigned cellBits_ = 0;
    unsigned depthBits_ = 0;
    std::size_t words_ = 0;
    std::vector<Word> scratch_;
};

}  // namespace tileproof::slinkers
