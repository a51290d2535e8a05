#pragma once

// The fast engine. Beside its planes it keeps the set of rules that are awake. A rule that is asleep would do
// nothing if it ran, so it is skipped, until a write to a plane wakes it.

#include "core/games/puzzlescript/run/matches.h"
#include "core/games/puzzlescript/run/turns.h"
#include "core/games/puzzlescript/search/bit_program.h"

namespace tileproof::puzzlescript {

/// Throws Unprovable.
[[noreturn]] void meetChance(int line);

class BitMachine {
public:
    /// The board starts with only what is always there.
    explicit BitMachine(const BitProgram& program);

    // As `Machine` asks. A rule that takes a chance throws Unprovable.
    Commands runTurn(Input input);
    [[nodiscard]] bool hasChanged() const { return !std::ranges::equal(objects(), before_->objects); }
    [[nodiscard]] bool havePlayersStayed() const;
    void rollBack() { restore(*before_); }
    void keepForUndo() {}
    [[nodiscard]] bool meetsWinConditions() const;
    void saveCheckpoint();
    void loadCheckpoint() { setObjects(checkpoint_); }
    void setMark();
    [[nodiscard]] bool isEndless() const;

    /// The planes of the objects that change.
    [[nodiscard]] std::span<const Word> objects() const { return {row_, program_.objectWords}; }
    void setObjects(std::span<const Word> planes);
    std::vector<Word>& checkpoint() { return checkpoint_; }

    /// Puts to sleep the rules that have nothing to do, and makes this the board that `returnToParent` brings back.
    void becomeParent();
    void returnToParent();

    /// If the program traces its rules, the lines that have fired since these were last cleared.
    std::set<Deed>& firedLines() { return firedLines_; }

    /// Writes a plane of the cells where a segment matches. False if there are none.
    bool match(const BitSegment& segment, Word* cells) const;

private:
    static constexpr Word kLastBit = bitIn(kWordBits - 1);

    struct Snapshot {
        std::vector<Word> objects;
        std::vector<RuleFlags> flags;
    };
    struct Mover {
        int cell = 0;
        Movement direction = Movement::Up;
    };

    void save(Snapshot& snapshot) const;
    void restore(const Snapshot& snapshot);
    /// For when nothing is moving.
    void closeMovementGates();
    void wake(std::span<const RuleBits> rules);
    /// The first from here on that is awake. There is always one, past all the others.
    [[nodiscard]] std::size_t nextAwake(std::size_t from) const;

    /// After `cancel` the rest of the turn matters only if it can be played again, or can draw a random number.
    [[nodiscard]] bool isCancelled() const {
        return (commands_ & kCancel) != 0 && !program_.hasRigid && !program_.hasChance && !program_.tracesRules;
    }
    void runPhase(const BitPhase& phase);
    bool runGroups(std::size_t first, std::size_t end);
    bool runRule(std::size_t index);
    bool matchAll(const BitRule& rule);
    /// False if no line has all the segments of some bracket.
    bool keepCommonLines(const BitRule& rule);
    bool applyAtOnce(const BitRule& rule);
    /// False if a bracket has none.
    bool listMatches(const BitRule& rule);
    void extendMatch(const BitRule& rule, std::size_t segment, std::size_t place, Match match, Matches& matches);
    bool apply(const BitRule& rule, std::span<const Match> tuple);
    bool write(const BitSegment& segment, std::size_t word, Word cells);
    bool hold(const BitSegment& segment, int cell, int rigidCode);
    [[nodiscard]] bool wouldWrite(const BitRule& rule) const;
    [[nodiscard]] bool matchesAnywhere(const BitSegment& segment) const;

    /// False if a rigid move was blocked, whose group is then banned.
    bool resolveMovements();
    void resolveLayer(const MovingLayer& layer);
    bool tryMove(const MovingLayer& layer, Mover mover);
    bool banBlockedGroups();

    const BitProgram& program_;
    /// The row, with room before and after it for shifts to read.
    std::vector<Word> words_;
    Word* row_;
    std::vector<RuleFlags> flags_;
    std::array<int, kMovements.size()> strides_{};
    Commands commands_ = 0;
    bool hasMovements_ = false;

    Snapshot parent_;
    Snapshot turnStart_;
    /// One of those two.
    const Snapshot* before_ = &parent_;
    bool isAtParent_ = false;
    std::vector<Word> checkpoint_;
    std::vector<Word> mark_;
    std::vector<Word> markedCheckpoint_;
    std::vector<Word> playersBefore_;

    /// By slot, as in the plain engine.
    std::vector<int> holders_;
    std::vector<std::size_t> heldSlots_;
    std::vector<std::size_t> blockedSlots_;
    std::vector<int> bannedCodes_;

    /// A plane for each segment of the rule that is running.
    std::vector<Word> found_;
    std::vector<Matches> matches_;
    Tuples tuples_;
    std::set<Deed> firedLines_;
    std::vector<Mover> movers_;
    WorkCounter work_;
};

}  // namespace tileproof::puzzlescript
