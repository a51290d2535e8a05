#pragma once

// A level as the solver sees it: positions, and the moves between them.
//
// A position is a key and a spot. The key packs everything but where the walker stands, which is one of up to 64
// spots. So a word holds a whole set of positions, and a plain walk, which changes only the spot and does no
// deed, needs neither the rules nor a table. A game without a walker has one spot and no walks.

#include <algorithm>
#include <bit>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "core/game/rules.h"

namespace tileproof {

/// A bit for each spot.
using Spots = std::uint64_t;
inline constexpr int kSpots = 64;

constexpr Spots onlySpot(int spot) {
    return Spots{1} << static_cast<unsigned>(spot);
}

template <class Visit>
void forEachSpot(Spots spots, Visit visit) {
    for (; spots != 0; spots &= spots - 1) visit(std::countr_zero(spots));
}

/// The positions of one key.
struct Positions {
    std::vector<Word> key;
    Spots spots = 0;
};

/// A set of deeds, sorted.
using Plan = std::vector<Deed>;

/// Which deeds a search may do.
struct Restriction {
    std::optional<Plan> only;
    std::optional<Deed> never;

    [[nodiscard]] bool isOpen() const { return !only && !never; }
    [[nodiscard]] bool allows(std::span<const Deed> deeds) const {
        return isOpen() || std::ranges::all_of(deeds, [this](Deed deed) {
                   return deed != never && (!only || std::ranges::binary_search(*only, deed));
               });
    }
};

/// What one search asks of a space.
struct Terms {
    Restriction restriction;
    bool wantsDeeds = false;
    /// Mirror images may share a key. That keeps lengths, but merges plans and counts.
    bool mayMirror = false;
    /// Moves that could as well come later may be left out. That keeps some solution, but proves nothing.
    bool mayPostpone = false;

    [[nodiscard]] bool mindsDeeds() const { return wantsDeeds || !restriction.isOpen(); }
};

/// A search goes forward from the start, or backward from the win by taking moves back.
enum class Way : std::uint8_t { Forward, Backward };

/// A move that is no plain walk, and neither loses nor leads where no win can follow.
struct Exit {
    int from = 0;
    /// A win may have no key, unless the space can be searched backward.
    const Word* key = nullptr;
    int to = 0;
    std::span<const Deed> deeds;
    bool wins = false;
};

class Exits {
public:
    virtual ~Exits() = default;

    virtual void add(const Exit& exit) = 0;
    /// Before each move that may be slow, so that the search can stop there by throwing.
    virtual void tick() = 0;
};

/// A position on the way to a win, and the deeds of the move that leaves it.
struct Stop {
    Positions at;
    std::vector<Deed> deeds;
};

/// A space keeps scratch, so each thread needs its own.
class Space {
public:
    static constexpr int kHopeless = std::numeric_limits<int>::max();

    virtual ~Space() = default;

    /// The terms must outlive their use.
    void follow(const Terms& terms) { terms_ = &terms; }

    [[nodiscard]] virtual std::size_t keyWords() const = 0;
    /// If not, there is one spot.
    [[nodiscard]] virtual bool hasWalker() const = 0;
    /// Lost also if it is plain that no win can follow.
    [[nodiscard]] virtual Status startStatus() = 0;
    /// The start, or every won position; none if moves cannot be taken back. Where they can, so can each walk.
    [[nodiscard]] virtual std::vector<Positions> origins(Way way) = 0;

    /// Where one plain walk leads from any of the spots.
    virtual Spots walk(const Word* key, Spots spots) = 0;
    /// As `walk`, and lists each other move once. A move back has the deeds of the move that it undoes.
    virtual Spots expand(Way way, const Word* key, Spots spots, Exits& exits) = 0;
    /// The spots to which plain walks lead, and from which they lead back.
    virtual Spots area(const Word* key, int spot) = 0;

    /// Never more than the moves that a win needs, and one move lowers it by at most 1.
    virtual int bound(const Word* key, int spot) = 0;
    /// Lower is thought nearer the other end. Only kHopeless must be true.
    virtual int guess(Way /*way*/, const Word* key, int spot) { return bound(key, spot); }

    /// The positions that accepted moves pass through, from the start.
    virtual std::vector<Stop> trace(std::span<const Move> moves) = 0;
    /// Plays the rules through waypoints to a win. Each is reached by walks and at most one other move.
    virtual std::vector<Move> retrace(std::span<const Positions> waypoints) = 0;

protected:
    [[nodiscard]] const Terms& terms() const { return *terms_; }

private:
    const Terms* terms_ = nullptr;
};

}  // namespace tileproof
