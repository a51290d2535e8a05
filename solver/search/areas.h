#pragma once

// Where length does not matter, a row stands for a key and a whole area: the cells that the walker
// can walk between. The area is the first word of its data.

#include "solver/engine/shards.h"

namespace tileproof::solver {

inline constexpr std::size_t kAreaWord = 0;

/// The row of the area that a letter leads into.
inline Table::Entry enterArea(Worker& worker, Table& table, const Letter& letter, const Word* key) {
    const Table::Entry entry = table.insert(
        key, letter.hash, [&](const Word* data) { return (data[kAreaWord] & onlySpot(letter.to)) != 0; });
    if (entry.isNew) {
        worker.ticker.tick();
        entry.data[kAreaWord] = worker.space->area(key, letter.to);
        worker.newStates += std::popcount(entry.data[kAreaWord]);
    }
    return entry;
}

/// Calls `visit(exit)` for each move out of an area, with walks that cannot be walked back among them.
template <class Visit>
void leaveArea(Worker& worker, Way way, const Word* key, Spots area, Visit visit) {
    forEachSpot(worker.expand(way, key, area, visit) & ~area,
                [&](int spot) { visit(Exit{.key = key, .to = spot}); });
}

}  // namespace tileproof::solver
