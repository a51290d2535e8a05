#include "core/games/puzzlescript/search/guess.h"

#include <limits>

namespace tileproof::puzzlescript {
namespace {

/// What it costs that one thing is not yet right, beside any distance.
constexpr int kFault = 6;
/// More cells than this of one kind are counted, but not measured.
constexpr std::size_t kMostMeasured = 32;

using Points = std::vector<Point>;

int nearest(Point from, const Points& others) {
    int least = others.empty() ? kFault : std::numeric_limits<int>::max();
    for (const Point to : std::span(others).first(std::min(others.size(), kMostMeasured)))
        least = std::min(least, std::abs(from.x - to.x) + std::abs(from.y - to.y));
    return least;
}

}  // namespace

int guessDistance(const BitProgram& program, const BitMachine& machine) {
    std::vector<Word> cells(program.planeWords);
    const auto pointsOf = [&](const BitSegment& segment) {
        Points points;
        machine.match(segment, cells.data());
        forEachBit(cells, [&](std::size_t cell) { points.push_back(program.points[cell]); });
        return points;
    };
    int distance = 0;
    Points errands;
    for (const BitWin& win : program.wins) {
        const Points examples = pointsOf(win.example);
        if (win.quantifier == WinCondition::Quantifier::No) {
            distance += 2 * kFault * static_cast<int>(examples.size());
            errands.insert(errands.end(), examples.begin(), examples.end());
            continue;
        }
        if (examples.empty() == (win.quantifier == WinCondition::Quantifier::All)) continue;
        const Points subjects = pointsOf(win.subject);
        Points places = pointsOf(win.place);
        if (places.size() <= kMostMeasured)
            std::erase_if(places, [&](Point place) { return std::ranges::count(subjects, place) > 0; });
        errands.insert(errands.end(), places.begin(), places.end());
        for (const Point example : examples) distance += kFault + (2 * nearest(example, places));
        if (!examples.empty()) continue;
        int least = 2 * kFault;
        for (std::size_t index = 0; index < std::min(subjects.size(), kMostMeasured); ++index)
            least = index == 0 ? nearest(subjects[0], places) : std::min(least, nearest(subjects[index], places));
        distance += kFault + (2 * least);
    }
    const Points players = pointsOf(program.player);
    return distance + (players.empty() ? 4 * kFault : nearest(players.front(), errands));
}

}  // namespace tileproof::puzzlescript
