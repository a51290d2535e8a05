#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/games/sokoban/catalogue.h"
#include "core/rules/pages.h"

namespace tileproof::sokoban {

/// Boxes are a word for each page, with a bit for each offset.
inline bool hasBox(const Word* boxes, CellAddress address) {
    return (boxes[pageOf(address)] & maskOf(offsetOf(address))) != 0;
}
inline void toggleBox(Word* boxes, CellAddress address) {
    boxes[pageOf(address)] ^= maskOf(offsetOf(address));
}

/// The squares of the player's room, known by their addresses.
class Floor {
public:
    static constexpr int kNever = -1;

    struct Square {
        std::array<CellAddress, 4> beside{kNoAddress, kNoAddress, kNoAddress, kNoAddress};
        Point cell;
        bool isGoal = false;
    };

    explicit Floor(const Level& level) : Floor(level, roomOf(level)) {}

    [[nodiscard]] const Pages& pages() const { return pages_; }
    const Square& operator[](CellAddress address) const { return squares_[address]; }
    /// One more than any address.
    [[nodiscard]] std::size_t size() const { return squares_.size(); }
    [[nodiscard]] std::span<const CellAddress> addresses() const { return addresses_; }
    [[nodiscard]] std::span<const CellAddress> goals() const { return goals_; }

    [[nodiscard]] bool areAllOnGoals(const Word* boxes) const {
        for (int page = 0; page < pages_.count(); ++page) {
            if ((boxes[page] & offGoal_[page]) != 0) return false;
        }
        return true;
    }

    template <class Visit>
    void forEachBox(const Word* boxes, Visit visit) const {
        for (int page = 0; page < pages_.count(); ++page)
            forEachOffset(boxes[page] & pages_.cellsOn(page),
                          [&](int offset) { visit((page * kPageCells) + offset); });
    }

    [[nodiscard]] std::vector<CellAddress> addressesOf(const Word* boxes) const {
        std::vector<CellAddress> addresses;
        forEachBox(boxes, [&](CellAddress box) { addresses.push_back(box); });
        return addresses;
    }

    /// For each address, the pushes that take a lone box from there to the nearest of `ends`, or kNever. For a
    /// search backward, the pulls. `fixed` are taken for walls.
    [[nodiscard]] std::vector<int> distancesTo(std::span<const CellAddress> ends, Way way,
                                               std::span<const CellAddress> fixed = {}) const;

    /// The turns and reflections that keep the room and its goals, each as the image of every address.
    [[nodiscard]] std::vector<std::vector<CellAddress>> symmetries() const;

private:
    Floor(const Level& level, const Room& room);

    Pages pages_;
    std::vector<Square> squares_;
    std::vector<CellAddress> addresses_;
    std::vector<CellAddress> goals_;
    std::vector<CellMask> offGoal_;
};

}  // namespace tileproof::sokoban
