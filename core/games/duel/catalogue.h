#pragma once

// The rows, cards and options of Duel, and how a Level spells them.

#include <array>
#include <cstdint>

#include "core/game/level.h"
#include "core/game/spec.h"

namespace tileproof::duel {

inline constexpr int kMaxSide = 12;
inline constexpr int kMaxCapacity = 12;
inline constexpr int kMaxKinds = 60;

enum Layer : std::uint8_t { kTable, kTapped };
inline constexpr char kNoTile = '.';
inline constexpr char kUntapped = '.';
inline constexpr char kIsTapped = 'T';

enum Side : std::uint8_t { kPlayer, kOpponent };
enum Zone : std::uint8_t { kHand, kResources, kShields, kField };
inline constexpr int kZones = 4;
inline constexpr int kRows = 2 * kZones;

/// A side's zone.
using Row = int;
/// The tiles of each row are marked so.
inline constexpr std::string_view kRowMarks = "HRSF1234";
inline constexpr std::array<std::string_view, kZones> kZoneNames{"hand", "resources", "shields", "field"};

constexpr Row rowOf(int side, int zone) {
    return (side * kZones) + zone;
}

constexpr Side sideOf(Row row) {
    return static_cast<Side>(row / kZones);
}

constexpr Zone zoneOf(Row row) {
    return static_cast<Zone>(row % kZones);
}

/// Whether its cards lie face down in a level that is `hidden`.
constexpr bool isSecret(Row row) {
    return row == rowOf(kOpponent, kHand) || row == rowOf(kOpponent, kShields);
}

inline constexpr std::array<std::string_view, 6> kFactions{"fire", "water", "leaf", "stone", "sun", "moon"};

/// The places of a card's fields, and of the game's settings, in its spec.
enum Field : std::uint8_t { kFaction, kCost, kPower, kNeeds };
enum Option : std::uint8_t {
    kTurnLimit,
    kShieldsPerTurn,
    kResourcesPerTurn,
    kHidden,
    kShieldsAdded,
    kResourcesAdded
};

/// Without its drawings.
GameSpec makeSpec();

/// "the player's field".
std::string nameOfRow(Row row);
/// Nothing where there is no tile.
std::optional<Row> rowAt(const Level& level, Point cell);
/// In reading order. Their number is the row's capacity.
std::vector<Point> tilesOf(const Level& level, Row row);

}  // namespace tileproof::duel
