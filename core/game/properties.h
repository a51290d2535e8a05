#pragma once

// The keys that every game shares, and what their values mean.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/level.h"
#include "core/game/spec.h"
#include "core/rules/rules.h"
#include "core/text/snippet.h"

namespace tileproof {

namespace key {
inline constexpr std::string_view kTitle = "title";
inline constexpr std::string_view kAuthor = "author";
inline constexpr std::string_view kHint = "hint";
inline constexpr std::string_view kUniqueBy = "unique-by";
inline constexpr std::string_view kDecoys = "decoys";
inline constexpr std::string_view kSolution = "solution";
inline constexpr std::string_view kLocked = "locked";
inline constexpr std::string_view kTools = "tools";
/// In a designer's own game, the objects that are added to those whose changes are deeds, and those left out.
inline constexpr std::string_view kCounts = "counts";
inline constexpr std::string_view kIgnores = "ignores";
}  // namespace key

/// The newest version of the level format, as text and as JSON.
inline constexpr int kLevelFormat = 1;
inline constexpr int kMaxToolCount = 255;
inline constexpr std::size_t kMaxProperties = 1000;

/// Rejects a format that is not a number or is newer than this program.
void requireKnownFormat(Snippet format);

/// Sets a property in its usual spelling, or rejects a key or value that a level file could not hold.
void readProperty(Snippet key, Snippet value, Level& level);

Grain grainOf(const Level& level);
std::vector<std::string> decoysOf(const Level& level);
/// The cells of the map that the solver's aids must leave as they are.
std::vector<Point> lockedCells(const Level& level);
/// For a key that lists words. None removes the key.
void setWords(Level& level, std::string_view key, const std::vector<std::string>& words);

/// An index into the tools; rejects an unknown name.
int readTool(std::span<const ToolSpec> tools, Snippet name);
/// How many of each of the game's tools the player starts with.
std::vector<int> inventoryOf(const Level& level);
void setInventory(Level& level, std::span<const int> counts);

}  // namespace tileproof
