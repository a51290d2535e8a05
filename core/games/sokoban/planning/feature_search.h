#pragma once

// Feature-space search, as Shoham and Schaeffer describe it ("The FESS algorithm", 2020). Positions fall into cells
// by their features, and each cell in turn tries one move. For each feature, the best move that improves it is
// advised. A cell tries first the move whose path has the fewest moves that were not advised.

#include <map>
#include <queue>

#include "core/games/sokoban/planning/box_moves.h"
#include "core/games/sokoban/planning/position_set.h"

namespace tileproof::sokoban {

/// The weightiest first, and lower is better. The first four make the cell, and the last only breaks ties.
using Features = std::array<std::uint8_t, 8>;

constexpr std::uint8_t featureOf(int value) {
    return static_cast<std::uint8_t>(std::clamp(value, 0, 255));
}

/// What a search is for. Each call is about the position that `regions` has surveyed.
class Aim {
public:
    virtual ~Aim() = default;

    virtual bool isMet(const Boxes& boxes, const Regions& regions) = 0;
    /// `box` is the one that has just moved.
    virtual bool isDead(const Boxes& boxes, const Regions& regions, CellAddress box) = 0;
    /// The squares whose boxes are worth moving, or null for all.
    virtual const Word* urgentBoxes(const Boxes& /*boxes*/, const Regions& /*regions*/) { return nullptr; }
    virtual Features featuresOf(const Boxes& boxes, const Regions& regions) = 0;
    /// For the moves of one box, of which it may drop or change some, appends the features after each.
    virtual void judge(const Boxes& boxes, const Regions& regions, std::vector<BoxMove>& moves,
                       std::vector<Features>& features) = 0;
    /// Squares visited so far.
    [[nodiscard]] virtual std::int64_t work() const { return 0; }
};

struct Position {
    Boxes boxes;
    CellAddress player = kNoAddress;
};

class FeatureSearch {
public:
    FeatureSearch(const Floor& floor, Way way, std::vector<char> live, Aim& aim, std::pmr::memory_resource& memory);

    void addRoot(const Position& root);
    /// Tries one move. False if the aim is met, or no move is left.
    bool step();

    [[nodiscard]] bool hasMetAim() const { return hasMetAim_; }
    /// From a root to the position that meets the aim, or else to the one with the best features.
    [[nodiscard]] std::vector<Position> bestPath() const;
    /// The positions that it has judged, and those that differ from a stored one only by a walk.
    [[nodiscard]] std::uint64_t states() const { return states_; }
    /// Squares visited so far.
    [[nodiscard]] std::int64_t work() const { return work_ + boxMoves_.work() + aim_.work(); }

private:
    static constexpr std::uint32_t kNone = ~std::uint32_t{0};

    /// Features as one number.
    using Score = std::uint64_t;

    struct Choice {
        Score score = 0;
        std::int16_t from = 0;
        std::int16_t to = 0;
        std::int16_t player = 0;
        /// Whether the next in `choices_` is of another position.
        bool isLast = true;
    };

    /// A move that waits in a cell.
    struct Entry {
        std::uint32_t weight = 0;
        std::uint32_t position = 0;
        Score score = 0;
        /// Its place in `choices_`, or kNone for all of the position's moves, which are listed when they are due.
        std::uint32_t choice = kNone;

        bool operator<(const Entry& other) const {
            return std::tie(other.weight, other.score, position) < std::tie(weight, score, other.position);
        }
    };
    using Cell = std::priority_queue<Entry, std::pmr::vector<Entry>>;

    static Score scoreOf(const Features& features);
    void load(std::uint32_t position);
    void survey(CellAddress player);
    /// On `boxes_`. False if the position is then dead.
    bool make(const Choice& choice);
    void listMoves();
    void visit(std::uint32_t parent, std::uint32_t weight);
    void advise(const Features& own, std::uint32_t position, std::uint32_t weight, Cell& cell);

    const Floor& floor_;
    Aim& aim_;
    std::pmr::memory_resource& memory_;
    Regions regions_;
    BoxMoves boxMoves_;
    PositionSet positions_;
    std::pmr::vector<std::uint32_t> parents_;
    std::pmr::deque<Choice> choices_;
    std::map<std::uint32_t, Cell> cells_;
    std::uint32_t nextCell_ = 0;
    std::uint32_t best_ = kNone;
    Score bestScore_ = ~Score{0};
    bool hasMetAim_ = false;
    std::uint64_t states_ = 0;
    std::int64_t work_ = 0;

    Boxes boxes_;
    std::vector<BoxMove> moves_;
    /// These two are of the same moves.
    std::vector<Features> features_;
    std::vector<Choice> listed_;
    std::vector<Choice> advisable_;
};

}  // namespace tileproof::sokoban
