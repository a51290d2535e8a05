#pragma once

// The units and options of Skirmish, and how a Level spells them.

#include <cstdint>
#include <string_view>

#include "core/game/level.h"
#include "core/game/spec.h"

namespace tileproof::skirmish {

inline constexpr int kMaxSide = 8;
/// Of the player's, and of each wave.
inline constexpr int kMaxUnits = 4;
inline constexpr int kMaxWaves = 4;
inline constexpr int kMaxHealth = 9;
inline constexpr int kUsualHealth = 3;
inline constexpr int kBowRange = 3;
inline constexpr int kHealing = 2;

inline constexpr int kWalls = 0;
inline constexpr char kOpen = '.';
inline constexpr char kWall = '#';

/// The player's band; the enemy's are its waves, from 1.
inline constexpr int kPlayerBand = 0;

/// A unit as a level draws it.
struct Recruit {
    int band = kPlayerBand;
    bool hasBow = false;
    int health = kUsualHealth;

    /// Whether it stands on the board from the start, and so has its cell to itself.
    [[nodiscard]] constexpr bool isPresent() const { return band <= 1; }
};

constexpr ActorType typeOf(Recruit recruit) {
    return static_cast<ActorType>((((recruit.band * 2) + (recruit.hasBow ? 1 : 0)) * kMaxHealth) + recruit.health -
                                  1);
}

constexpr Recruit recruitOf(ActorType type) {
    return {type / (2 * kMaxHealth), type / kMaxHealth % 2 == 1, (type % kMaxHealth) + 1};
}

/// The places of the game's settings in its spec.
enum Option : std::uint8_t { kTurnLimit, kDiagonal, kDefend, kHeals, kDifficulty };

/// Without its drawings.
GameSpec makeSpec();

}  // namespace tileproof::skirmish
