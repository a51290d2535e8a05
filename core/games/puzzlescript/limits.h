#pragma once

// docs/puzzlescript.md lists these.

#include <cstddef>

namespace tileproof::puzzlescript {

inline constexpr std::size_t kMostSourceBytes = std::size_t{8} << 20U;
inline constexpr std::size_t kMostMessages = 1000;
inline constexpr std::size_t kMostObjects = 2000;
inline constexpr std::size_t kMostLayers = 500;
/// The objects of all the legend's lines, added up.
inline constexpr std::size_t kMostLegendMembers = 2'000'000;
/// Once they are expanded. A term is an object or a cell that a rule names.
inline constexpr std::size_t kMostRules = 200'000;
inline constexpr std::size_t kMostTerms = 10'000'000;
/// Of one bracket at one time.
inline constexpr std::size_t kMostMatches = 4'000'000;
inline constexpr int kMostSide = 20'000;
inline constexpr int kMostCells = 250'000;

}  // namespace tileproof::puzzlescript
