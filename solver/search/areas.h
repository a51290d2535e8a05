#pragma once

// Where length does not matter, a row stands for a key and a whole area: the cells that the walker
// can walk between. The area is the first word of its data.

#include "solver/engine/shards.h"

namespace tileproof::solver {

inline constexpr std::size_t kAreaWord = 0;

/// The row of the area that a message leads into.
inline Table::Entry enterArea(Worker& worker, Table& table, const Message& message, const Word* key) {
    const Table::Entry entry = table.insert(
        key, message.hash, [&](const Word* data) { return (data[kAreaWord] & maskOf(message.to)) != 0; });
    if (entry.isNew) {
        worker.poller.tick();
        entry.data[kAreaWord] = worker.space->area(key, message.to);
        worker.newStates += std::popcount(entry.data[kAreaWord]);
    }
    return entry;
}

/// Calls `visit(successor)` for each move out of an area, with walks that cannot be walked back among them.
template <class Visit>
void leaveArea(Worker& worker, Way way, const Word* key, CellMask area, bool skipsTools, Visit visit) {
    forEachOffset(worker.expand(way, key, area, {.isByAreas = true, .skipsTools = skipsTools}, visit) & ~area,
                  [&](int offset) { visit(Successor{.key = key, .to = offset}); });
}

}  // namespace tileproof::solver
