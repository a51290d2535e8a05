#include "core/games/slinkers/flag_distance.h"

#include <deque>

namespace tileproof::slinkers {

std::vector<int> distancesToFlag(const Board& board, CellId flag) {
    std::vector<int> distances(board.size().area(), Space::kHopeless);
    distances[flag] = 0;
    std::deque<CellId> open{flag};
    while (!open.empty()) {
        const CellId cell = open.front();
        open.pop_front();
        const auto reachFrom = [&](CellId source) {
            if (source == kNowhere) return;
            const Surface surface = board[source].surface;
            const int cost = surface == Surface::Plain || surface == Surface::Track ? 1 : 0;
            if (distances[cell] + cost >= distances[source]) return;
            distances[source] = distances[cell] + cost;
            open.insert(cost == 0 ? open.begin() : open.end(), source);
        };
        for (const CellId neighbour : board[cell].beside) reachFrom(neighbour);
        reachFrom(board[cell].nextTeleport);
    }
    return distances;
}

}  // namespace tileproof::slinkers
