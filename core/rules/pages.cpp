#include "core/rules/pages.h"

#include <tuple>

namespace tileproof {
namespace {

struct Cutting {
    std::vector<Point> order;
    /// Where the page that ends before each place in the order begins.
    std::vector<int> pageStart;
    int cost = 0;
};

/// The cheapest way to cut cells, in the order given, into runs of at most kPageCells.
Cutting cut(Size size, std::vector<Point> order) {
    constexpr int kPageCost = 2;
    const int count = static_cast<int>(order.size());
    Grid<int> places(size, count);
    for (int place = 0; place < count; ++place) places[order[place]] = place;

    std::vector<int> costs(count + 1, std::numeric_limits<int>::max());
    std::vector<int> pageStart(count + 1);
    costs[0] = 0;
    for (int start = 0; start < count; ++start) {
        int crossings = 0;
        for (int last = start; last < std::min(count, start + kPageCells); ++last) {
            for (const Direction way : kDirections) {
                if (size.contains(order[last] + way) && places[order[last] + way] < start) ++crossings;
            }
            if (costs[start] + crossings + kPageCost >= costs[last + 1]) continue;
            costs[last + 1] = costs[start] + crossings + kPageCost;
            pageStart[last + 1] = start;
        }
    }
    return {std::move(order), std::move(pageStart), costs.back()};
}

/// Tries rows, columns, and bands of eight rows, which suit open ground.
Cutting bestCutting(Size size, std::vector<Point> cells) {
    if (std::ssize(cells) <= kPageCells) return {cells, std::vector<int>(cells.size() + 1)};
    std::optional<Cutting> best;
    for (const int band : {1, size.height, 8}) {
        std::ranges::sort(cells, {}, [band](Point cell) { return std::tuple(cell.y / band, cell.x, cell.y); });
        Cutting cutting = cut(size, cells);
        if (!best || cutting.cost < best->cost) best = std::move(cutting);
    }
    return best.value_or(Cutting());
}

}  // namespace

Pages::Pages(Size size, std::vector<Point> cells) : addresses_(size, kNoAddress) {
    const Cutting cutting = bestCutting(size, std::move(cells));
    for (auto end = std::ssize(cutting.order); end > 0; end = cutting.pageStart[end]) {
        const int start = cutting.pageStart[end];
        for (int place = start; place < end; ++place)
            addresses_[cutting.order[place]] = (count() * kPageCells) + place - start;
        taken_.push_back(~CellMask{0} >> (kPageCells - (end - start)));
    }
}

}  // namespace tileproof
