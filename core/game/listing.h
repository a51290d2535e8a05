#pragma once

// A level's listing as text, and as records such as "Ember Imp: faction fire, cost 1, power 2".

#include "core/game/game.h"

namespace tileproof {

struct Record {
    std::string name;
    /// One for each of the listing's fields.
    std::vector<int> values;
};

/// Replaces the listing. Rejects too many rows, a row that a level file could not hold, and a faulty record.
void readListing(std::span<const Snippet> rows, Level& level);
WrittenSection writeListing(const Level& level);

std::vector<Record> recordsOf(const Level& level);
/// Rejects a faulty one. The caller sees to the actors that they define.
void setRecords(Level& level, std::span<const Record> records);
/// Names are the same in any letter case.
std::optional<ActorType> findRecord(std::span<const Record> records, std::string_view name);

}  // namespace tileproof
