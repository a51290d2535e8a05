#pragma once

// The tiles and numbers of Colony, and how a Level spells them.

#include <cstdint>

#include "core/game/level.h"
#include "core/game/spec.h"

namespace tileproof::colony {

inline constexpr int kMaxSide = 20;

enum Layer : std::uint8_t { kTiles, kOwners, kAnts, kFood, kFlags, kGraphics };

inline constexpr char kGround = '.';
inline constexpr char kRock = '#';
inline constexpr char kFoodTile = 'F';
inline constexpr char kHive = 'H';

/// A mark's place in this is a set of flags.
inline constexpr std::string_view kFlagMarks = ".BWX";
inline constexpr unsigned kBarren = 1;
inline constexpr unsigned kFortified = 2;

/// Owners from kWild up are wild insects.
inline constexpr std::uint8_t kNobody = 0;
inline constexpr std::uint8_t kPlayer = 1;
inline constexpr std::uint8_t kEnemy = 2;
inline constexpr std::uint8_t kWild = 3;

constexpr bool isSide(int owner) {
    return owner == kPlayer || owner == kEnemy;
}

/// The places of the game's settings in its spec.
enum Option : std::uint8_t {
    kTurnLimit,
    kRegrowth,
    kHarvest,
    kFoodPerAnt,
    kStarvation,
    kShare,
    kBrood,
    kTilesPerFrame,
    kTurn
};

/// Without its drawings.
GameSpec makeSpec();

inline unsigned flagsAt(const Level& level, Point cell) {
    return static_cast<unsigned>(kFlagMarks.find(level.mark(kFlags, cell)));
}

}  // namespace tileproof::colony
