#pragma once

// A level as the solver sees it: positions, and the moves between them.
//
// A position is a key and an offset. The cells where the walker (the player's figure) can stand are split into
// pages of up to 64. The offset says which cell of its page the walker is on, and the key packs all the rest, the
// page included. So a key and a 64-bit mask stand for up to 64 positions. A plain walk changes only the offset and
// does no deed, so it needs neither the rules nor a table. In a game without a walker the offset is always 0.

#include <algorithm>
#include <bit>
#include <functional>
#include <limits>
#include <memory>
#include <memory_resource>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "core/rules/planner.h"
#include "core/rules/rules.h"

namespace tileproof {

/// Some cells of one page: a bit for each offset.
using CellMask = std::uint64_t;
inline constexpr int kPageCells = 64;

constexpr CellMask maskOf(int offset) {
    return CellMask{1} << static_cast<unsigned>(offset);
}

template <class Visit>
void forEachOffset(CellMask mask, Visit visit) {
    for (; mask != 0; mask &= mask - 1) visit(std::countr_zero(mask));
}

/// The positions of one key.
struct Positions {
    std::vector<Word> key;
    CellMask mask = 0;
};

/// As Positions, with a key that is stored elsewhere.
struct Waypoint {
    const Word* key = nullptr;
    CellMask mask = 0;
};

/// A set of deeds, sorted.
using Plan = std::vector<Deed>;

/// Which deeds a search may do.
struct Restriction {
    std::optional<Plan> only;
    std::vector<Deed> never;

    [[nodiscard]] bool isOpen() const { return !only && never.empty(); }
    [[nodiscard]] bool allows(std::span<const Deed> deeds) const {
        return isOpen() || std::ranges::all_of(deeds, [this](Deed deed) {
                   return std::ranges::find(never, deed) == never.end() &&
                          (!only || std::ranges::binary_search(*only, deed));
               });
    }
};

/// What one search asks of a space.
struct SearchMode {
    Restriction restriction;
    bool wantsDeeds = false;
    /// Mirror images may share a key. Lengths stay right, but plans and counts of solutions do not.
    bool mayMirror = false;
    /// Moves that could as well come later may be left out. A solvable level stays solvable, but perhaps only
    /// by a longer solution.
    bool mayPostpone = false;
    /// Winning moves are left out, so that a search visits every position. Only for a space that `mayMeetChance`,
    /// or one of rules.
    bool skipsWins = false;
    /// A space of rules calls it with the deeds of every move, even one that leads nowhere. Threads share it.
    std::function<void(std::span<const Deed>)> onDeeds;

    [[nodiscard]] bool tracksDeeds() const { return wantsDeeds || !restriction.isOpen(); }
};

/// A search goes forward from the start, or backward from the win by taking moves back.
enum class Way : std::uint8_t { Forward, Backward };

/// A move other than a plain walk, from one offset to a key and an offset. Moves that lose, or after which no win
/// can follow, are left out.
struct Successor {
    int from = 0;
    /// A win may have no key, unless the space can be searched backward.
    const Word* key = nullptr;
    int to = 0;
    std::span<const Deed> deeds;
    bool wins = false;
};

/// What a search can do without when it expands some positions. A space may give more than is needed.
struct Needs {
    /// A move is needed only if a win within so many moves may begin with it.
    int movesLeft = std::numeric_limits<int>::max();
    /// Of the successors that have the same key and deeds, one is not needed if plain walks lead to it from
    /// another.
    bool isByAreas = false;
    /// The moves that `Guess::hasTools` tells of are not needed yet.
    bool skipsTools = false;
};

/// How a position looks to a search that is led by guesses. Only the order of that search depends on it.
struct Guess {
    /// To a win, or to the start when searching backward. It may be too high or too low, but Space::kHopeless must
    /// be certain.
    int distance = 0;
    /// Positions of one stage have got about as far in the same way. Each stage gets its turn.
    int stage = 0;
    /// Whether it has a great many moves that are seldom needed, such as a tool's on every cell.
    bool hasTools = false;
    /// Numbers for things that hold in it, such as that a piece is on a cell, with the player's place first. A
    /// position comes sooner if it is the first of its stage to have some fact or pair of facts.
    std::span<const std::uint32_t> facts;
};

class SuccessorSink {
public:
    explicit SuccessorSink(const Needs& needs) : needs_(needs) {}
    virtual ~SuccessorSink() = default;

    [[nodiscard]] const Needs& needs() const { return needs_; }

    virtual void add(const Successor& successor) = 0;
    /// Before each move that may be slow, so that the search can stop there by throwing.
    virtual void tick() = 0;

private:
    Needs needs_;
};

/// A position on the way to a win, and the deeds of the move that leaves it.
struct PathStep {
    Positions at;
    std::vector<Deed> deeds;
};

/// Upper estimates in bytes, which the solver counts against its memory budget.
struct MemoryUse {
    /// The space itself, with the tables that it builds later.
    std::size_t space = 0;
    /// One state as the rules hold it. A replay keeps one for each move.
    std::size_t state = 0;
};

/// In a space of rules, a deed is the number of a line of rules that fires.
struct RuleLines {
    Plan all;
    /// Those that fire before the first move.
    Plan atStart;
    /// No others can fire after it.
    Plan possible;
};

/// Thrown by a space when play turns out to depend on chance or on time, so that no verdict can be proved.
struct Unprovable : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A space keeps scratch, so each thread needs its own.
class Space {
public:
    static constexpr int kHopeless = std::numeric_limits<int>::max();

    virtual ~Space() = default;

    /// The mode must outlive its use.
    void setMode(const SearchMode& mode) { mode_ = &mode; }

    [[nodiscard]] virtual std::size_t keyWords() const = 0;
    [[nodiscard]] virtual MemoryUse memoryUse() const = 0;
    /// If not, the offset is always 0.
    [[nodiscard]] virtual bool hasWalker() const = 0;
    /// Lost also if it is plain that no win can follow.
    [[nodiscard]] virtual Status startStatus() = 0;
    /// Whether everything starts where a win needs it, yet a win takes a move that puts something back there.
    [[nodiscard]] virtual bool startsSolved() const { return false; }
    /// Whether some move might throw Unprovable. If so, only a visit to every position shows that none does.
    [[nodiscard]] virtual bool mayMeetChance() const { return false; }
    /// Only for a space of rules.
    [[nodiscard]] virtual RuleLines ruleLines() const { return {}; }

    /// Where a search starts: forward, the start; backward, every won position, or none if the space cannot be
    /// searched backward. In a space that can, every plain walk can be walked back.
    [[nodiscard]] virtual std::vector<Positions> origins(Way way) = 0;

    /// Where one plain walk leads from any cell of the mask.
    virtual CellMask walk(const Word* key, CellMask mask) = 0;
    /// As `walk`, and lists each other move once. A move back has the deeds of the move that it undoes.
    virtual CellMask expand(Way way, const Word* key, CellMask mask, SuccessorSink& successors) = 0;
    /// The cells that plain walks lead to from an offset, and also lead back from.
    virtual CellMask area(const Word* key, int offset) = 0;

    /// Never more than the moves that a win needs, and one move lowers it by at most 1.
    virtual int bound(const Word* key, int offset) = 0;
    /// Whether `expand` makes good use of `Needs::movesLeft`.
    [[nodiscard]] virtual bool prunesByLength() const { return false; }
    /// For the positions of an area. The next call spoils its facts.
    virtual Guess guess(Way /*way*/, const Word* key, CellMask area) {
        const int distance = bound(key, std::countr_zero(area));
        return {distance, distance};
    }
    [[nodiscard]] virtual bool hasFacts() const { return false; }
    /// If there are any, they take the place of the solver's own search for any solution. The space must outlive
    /// them.
    [[nodiscard]] virtual std::vector<std::unique_ptr<Planner>> planners(std::pmr::memory_resource& /*memory*/) {
        return {};
    }

    /// The positions that accepted moves pass through, from the start.
    virtual std::vector<PathStep> trace(std::span<const Move> moves) = 0;
    /// Plays the rules through waypoints to a win. Each is reached by walks and at most one other move.
    /// `tick` is called before each move that is tried, and may throw.
    virtual std::vector<Move> retrace(std::span<const Waypoint> waypoints, const std::function<void()>& tick) = 0;

protected:
    [[nodiscard]] const SearchMode& mode() const { return *mode_; }

private:
    const SearchMode* mode_ = nullptr;
};

}  // namespace tileproof
