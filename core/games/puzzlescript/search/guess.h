#pragma once

#include "core/games/puzzlescript/search/bit_program.h"
#include "core/games/puzzlescript/search/leads.h"
#include "core/rules/space.h"

namespace tileproof::puzzlescript {

/// Judges a board by what its win conditions still lack, and by how far things would have to go to mend that.
class Guesser {
public:
    /// The most that its tables of distances take.
    static std::size_t bytesFor(Size size);

    Guesser(const BitProgram& program, Leads leads);

    /// `objects` and `start` are the planes of the objects that change.
    Guess guess(std::span<const Word> objects, std::span<const Word> start);

private:
    using Places = std::vector<int>;

    void list(const BitSegment& segment, Places& cells) const;
    /// The steps from a cell to another, where a step that the rules never allow counts as many.
    int distance(const Mobility& mobility, int from, int to);
    [[nodiscard]] std::vector<std::uint16_t> distancesTo(const Mobility& mobility, const Places& ends) const;
    int distanceToSpot(const Mobility& mobility, int from, const Cells& spots);

    void judgeNo(const BitWin& win, const WinLeads& leads);
    /// Notes that the player is needed at a cell.
    void approach(int cell);
    void judgeOn(const BitWin& win, const WinLeads& leads);
    void listFacts(std::span<const Word> objects, std::span<const Word> start);

    const BitProgram& program_;
    Leads leads_;
    /// As the machine's.
    std::vector<Word> row_;
    /// By mobility, then by the cell to reach, and by the cell to leave.
    std::map<const Mobility*, std::vector<std::vector<std::uint16_t>>> distances_;
    std::map<std::pair<const Mobility*, const Cells*>, std::vector<std::uint16_t>> toSpots_;
    std::size_t tablesLeft_;

    bool isStuck_ = false;
    int faults_ = 0;
    int steps_ = 0;
    /// The player's, to the nearest thing that needs it.
    int walk_ = 0;
    Places players_;
    Places examples_;
    Places subjects_;
    Places places_;
    Places scratch_;
    std::vector<std::uint32_t> facts_;
};

}  // namespace tileproof::puzzlescript
