#pragma once

// One level's rules, laid out for the fast engine. All planes lie in one row of words:
//
//     objects that change | movements | objects that never change
//
// So a literal is just a distance in bits, and a segment is tried at 64 cells with one shift and AND for each.
// A shift may bring in bits of the next plane, but only at cells where the segment cannot start.

#include "core/games/puzzlescript/search/plane_rules.h"

namespace tileproof::puzzlescript {

/// What is known of 64 rules, with a bit for each. Most rules cannot match while one movement is nowhere on the
/// board, or one rare object. So they have two gates, and can wake only while both are open.
struct RuleFlags {
    Word awake = 0;
    Word movementGates = 0;
    Word objectGates = 0;
};

/// The flags that a change sets in one word of rules.
struct RuleBits : RuleFlags {
    std::size_t word = 0;
};

struct BitTest {
    std::int32_t word = 0;
    std::uint32_t shift = 0;
    /// All ones if the bit must be clear.
    Word flip = 0;

    /// The cells of one word that pass. `at` is that word in the first plane.
    [[nodiscard]] Word read(const Word* at) const { return bitsAcross(at[word], at[word + 1], shift) ^ flip; }
};

struct BitWrite : BitTest {
    /// The rules that may do something once this has changed a bit.
    std::span<const RuleBits> wakes;
};

struct BitSegment {
    /// The words of `starts` that are not empty lie between these.
    std::uint32_t firstWord = 0;
    std::uint32_t endWord = 0;
    std::vector<Word> starts;
    /// The one that fails most often comes first.
    std::vector<BitTest> tests;
    std::vector<std::vector<BitTest>> alternatives;
    std::vector<BitWrite> writes;
    std::vector<Hold> holds;
    int length = 1;
    /// An estimate, from the start of the level.
    int usualMatches = 0;
    bool endsBracket = true;

    /// Of some cells of one word, those where the tests hold.
    [[nodiscard]] Word filter(const Word* at, Word cells) const {
        for (const BitTest& test : tests) {
            cells &= test.read(at);
            if (cells == 0) return 0;
        }
        for (const std::vector<BitTest>& any : alternatives) {
            Word passing = 0;
            for (const BitTest& test : any) passing |= test.read(at);
            cells &= passing;
        }
        return cells;
    }

    /// As `filter`, for all of a board of so many words at once. That takes fewer branches.
    template <std::size_t Words>
    bool filterBoard(const Word* row, Word* found) const {
        std::array<Word, Words> cells{};
        std::copy_n(starts.data(), Words, cells.data());
        Word any = 0;
        for (const BitTest& test : tests) {
            any = 0;
            for (std::size_t word = 0; word < Words; ++word) any |= cells[word] &= test.read(row + word);
            if (any == 0) return false;
        }
        for (const std::vector<BitTest>& choices : alternatives) {
            std::array<Word, Words> passing{};
            for (const BitTest& test : choices) {
                for (std::size_t word = 0; word < Words; ++word) passing[word] |= test.read(row + word);
            }
            for (std::size_t word = 0; word < Words; ++word) cells[word] &= passing[word];
        }
        any = 0;
        for (std::size_t word = 0; word < Words; ++word) any |= found[word] = cells[word];
        return any != 0;
    }
};

struct BitRule {
    std::vector<BitSegment> segments;
    /// The rules of its group lie between these.
    std::uint32_t groupFirst = 0;
    std::uint32_t groupEnd = 0;
    std::size_t brackets = 1;
    int rigidCode = 0;
    int line = 0;
    Movement direction = Movement::Up;
    Commands commands = 0;
    bool takesChance = false;
    bool hasEllipsis = false;
    /// Its matches cannot spoil each other, so they are all applied at once.
    bool isOrderFree = false;
    /// A match does something even if it changes no plane.
    bool actsOnMatch = false;
    bool hasCommand = false;
};

struct BitPhase {
    std::size_t first = 0;
    std::size_t end = 0;
    std::vector<std::pair<std::size_t, std::size_t>> loops;
};

struct BitPlane {
    PlaneId id = 0;
    /// Where it starts in the row.
    std::size_t word = 0;
    /// The rules that may do something once it has lost a cell, and once it has gained one.
    std::array<std::vector<RuleBits>, 2> wakes;
};

struct MovingLayer {
    LayerId id = 0;
    std::vector<std::pair<Movement, const BitPlane*>> movements;
    std::vector<const BitPlane*> objects;
    /// By direction, the cells from which neither the edge nor an object that never changes bars the way.
    std::array<Cells, 4> exits;
};

struct BitWin {
    WinCondition::Quantifier quantifier = WinCondition::Quantifier::No;
    BitSegment example;
    BitSegment subject;
    BitSegment place;
};

/// It points into itself, so it cannot be copied.
struct BitProgram {
    BitProgram(PlaneRules& source, Reach& reach, const std::vector<bool>& isNeeded, bool traces);
    BitProgram(const BitProgram&) = delete;
    BitProgram& operator=(const BitProgram&) = delete;

    [[nodiscard]] std::span<const BitPlane> changingPlanes() const {
        return std::span(planes).first(objectWords / planeWords);
    }
    /// An upper estimate.
    [[nodiscard]] std::size_t bytes() const;

    Size size;
    std::size_t planeWords = 0;
    /// The words of the objects that change, and of the movements after them.
    std::size_t objectWords = 0;
    std::size_t movementWords = 0;
    std::vector<BitPlane> planes;
    /// By cell.
    std::vector<Point> points;
    /// A plane for each column, and then for each row. Lines that are 64 apart share one.
    std::array<std::vector<Word>, 2> lines;
    /// The row with only what is always there.
    std::vector<Word> fixedRow;

    /// Among the flags, the moving layers follow the rules: such a bit says that the layer may have a movement.
    std::vector<BitRule> rules;
    std::vector<MovingLayer> movingLayers;
    /// The gates that are always open.
    std::vector<RuleFlags> ungated;
    std::array<BitPhase, kMovements.size()> inputs;
    BitPhase early;
    BitPhase late;

    std::vector<BitWin> wins;
    BitSegment player;
    BitSegment noPlayer;
    std::size_t layerCount = 0;
    /// The machine notes which lines fire.
    bool tracesRules = false;
    bool requiresPlayerMovement = false;
    bool hasRigid = false;
    bool hasChance = false;
    /// Whether a rule can restart from a checkpoint that play has set.
    bool hasCheckpoints = false;
};

}  // namespace tileproof::puzzlescript
