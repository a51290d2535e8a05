#pragma once

// What counts as a deed. docs/puzzlescript.md has the rules.

#include <atomic>
#include <mutex>
#include <unordered_map>

#include "core/game/level.h"
#include "core/games/puzzlescript/compile/compiler.h"
#include "core/games/puzzlescript/run/board.h"

namespace tileproof::puzzlescript {

/// The objects that the key `counts` or `ignores` lists. Rejects a name that is not defined.
ObjectBits objectsListedIn(const Compiled& game, Snippet value);
/// Without the players, which `unique-by: steps` adds.
ObjectBits countedObjects(const Compiled& game, const Level& level);
/// Those whose changes are deeds.
std::vector<ObjectId> watchedObjects(const Compiled& game, const Level& level);

/// What one object did in a move. Its cells are in the order of the board.
struct DeedFacts {
    ObjectId object = 0;
    /// It is one piece leaving its first cell, whatever else the object did.
    bool isOfPiece = false;
    std::vector<Point> left;
    std::vector<Point> entered;

    bool operator==(const DeedFacts&) const = default;
};

/// Codes for deeds. A deed's is its hash, or the next that is free, so that it does not depend on the order in
/// which they are met. Facts are compared whole.
class DeedIndex {
public:
    /// No deed has this code.
    static constexpr Deed kUnknown = ~Deed{0};

    [[nodiscard]] Deed find(const DeedFacts& facts) const;
    /// For facts that it does not have.
    Deed add(const DeedFacts& facts);
    [[nodiscard]] const DeedFacts& factsOf(Deed deed) const { return facts_.at(deed); }
    /// Adds what a longer index with the same beginning has.
    void catchUpWith(const DeedIndex& other);
    [[nodiscard]] std::size_t size() const { return order_.size(); }

private:
    /// The facts' code, or the one that they would get.
    [[nodiscard]] std::pair<Deed, bool> locate(const DeedFacts& facts) const;

    std::unordered_map<Deed, DeedFacts> facts_;
    std::vector<Deed> order_;
};

/// The deeds that have been played in any level of a game. All threads share it. A search only asks whether a deed
/// is in some plan, and a plan has been played, so the countless deeds that a search meets need no codes.
class DeedBook {
public:
    Deed codeOf(const DeedFacts& facts);
    [[nodiscard]] DeedFacts factsOf(Deed deed) const;
    /// Brings a thread's own copy up to date, which is cheap if it is so already.
    void update(DeedIndex& copy) const;

private:
    mutable std::mutex mutex_;
    DeedIndex index_;
    std::atomic<std::size_t> size_ = 0;
};

/// The deeds of a move from one board to another. `start` is the board as play began.
std::vector<DeedFacts> deedsBetween(const Board& before, const Board& after, const Board& start,
                                    std::span<const ObjectId> watched, Grain grain);

std::string describe(const Compiled& game, const DeedFacts& facts);

}  // namespace tileproof::puzzlescript
