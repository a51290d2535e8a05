#pragma once

// When two levels are the same level: they have the same rules, map, listing, tools and settings.
//
// What is only said about a level does not count: its title, author, hint, comments, solution, decoys, locks,
// grain and unknown keys. Nor does spelling: `heals: 0` is the same as no `heals` key.

#include <string>

#include "core/game/level.h"

namespace tileproof {

/// Bytes that are equal exactly when two levels are the same. They are no hash, and are not for storing.
std::string identityOf(const Level& level);
/// The same for positions that play reaches from one level. It is shorter, as it leaves out what is as at the
/// start, so it compares only with others of that start.
std::string identityOf(const Level& position, const Level& start);
/// The same as text. Scores and progress are stored under its hash, so it must not change between releases.
std::string identityText(const Level& level);

}  // namespace tileproof
