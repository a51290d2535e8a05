#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/games/sokoban/catalogue.h"
#include "core/space/pages.h"

namespace tileproof::sokoban {

/// Boxes are a word for each page, with a bit for each spot.
inline bool hasBox(const Word* boxes, Seat seat) {
    return (boxes[pageOf(seat)] & onlySpot(spotOf(seat))) != 0;
}
inline void toggleBox(Word* boxes, Seat seat) {
    boxes[pageOf(seat)] ^= onlySpot(spotOf(seat));
}

/// The squares of the player's room, known by their seats.
class Floor {
public:
    static constexpr int kNever = -1;

    struct Square {
        std::array<Seat, 4> beside{kNoSeat, kNoSeat, kNoSeat, kNoSeat};
        Point cell;
        bool isGoal = false;
    };

    explicit Floor(const Level& level) : Floor(level, roomOf(level)) {}

    [[nodiscard]] const Pages& pages() const { return pages_; }
    const Square& operator[](Seat seat) const { return squares_[seat]; }
    /// One more than any seat.
    [[nodiscard]] std::size_t size() const { return squares_.size(); }
    [[nodiscard]] std::span<const Seat> seats() const { return seats_; }
    [[nodiscard]] std::span<const Seat> goals() const { return goals_; }

    [[nodiscard]] bool areAllOnGoals(const Word* boxes) const {
        for (int page = 0; page < pages_.count(); ++page) {
            if ((boxes[page] & offGoal_[page]) != 0) return false;
        }
        return true;
    }

    template <class Visit>
    void forEachBox(const Word* boxes, Visit visit) const {
        for (int page = 0; page < pages_.count(); ++page)
            forEachSpot(boxes[page] & pages_.spotsOn(page), [&](int spot) { visit((page * kSpots) + spot); });
    }

    [[nodiscard]] std::vector<Seat> seatsOf(const Word* boxes) const {
        std::vector<Seat> seats;
        forEachBox(boxes, [&](Seat box) { seats.push_back(box); });
        return seats;
    }

    /// For each seat, the pushes that take a lone box from there to the nearest of `ends`, or kNever. For a
    /// search backward, the pulls. `fixed` are taken for walls.
    [[nodiscard]] std::vector<int> distancesTo(std::span<const Seat> ends, Way way,
                                               std::span<const Seat> fixed = {}) const;

    /// The turns and reflections that keep the room and its goals, each as the image of every seat.
    [[nodiscard]] std::vector<std::vector<Seat>> symmetries() const;

private:
    Floor(const Level& level, const Room& room);

    Pages pages_;
    std::vector<Square> squares_;
    std::vector<Seat> seats_;
    std::vector<Seat> goals_;
    std::vector<Spots> offGoal_;
};

}  // namespace tileproof::sokoban
