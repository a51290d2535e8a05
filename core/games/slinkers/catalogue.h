#pragma once

// The tiles, actors and tools of Slinkers, and how a Level spells them.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/game/level.h"
#include "core/game/spec.h"

namespace tileproof::slinkers {

inline constexpr int kMaxSide = 64;
inline constexpr int kMaxActors = 255;
inline constexpr int kMaxElevation = 15;

inline constexpr int kHeights = 0;
inline constexpr int kSlopes = 1;
inline constexpr int kSurfaces = 2;
inline constexpr int kTops = 3;
inline constexpr int kSides = 4;
inline constexpr int kLooks = 5;
inline constexpr char kNone = '.';
inline constexpr std::string_view kElevationMarks = "0123456789abcdef";
inline constexpr std::string_view kArrowMarks = "^>v<";
/// The mark of each actor type but the pickups.
inline constexpr std::string_view kActorMarks = R"(SFBAOQKT^>v<|/-\URDL)";

enum class Surface : std::uint8_t { Plain, Slippery, Track, Moving, Teleport };

struct Tile {
    TileShape shape;
    Surface surface = Surface::Plain;
    Direction runs = Direction::North;  ///< of a moving tile
    int colour = 0;                     ///< of a teleport, from 0
};

std::optional<Tile> tileAt(const Level& level, Point cell);

enum class Kind : std::uint8_t {
    Slinker,
    Flag,
    Block,
    Anvil,
    BowlingBall,
    BeachBall,
    Barrel,
    Tnt,
    Cannon,
    Mirror,
    Spring,
    Pickup
};
inline constexpr int kKindCount = 12;

constexpr int indexOf(Kind kind) {
    return static_cast<int>(kind);
}

constexpr std::string_view nameOf(Kind kind) {
    return std::array<std::string_view, kKindCount>{
        "slinker", "flag", "block",  "anvil",  "bowling-ball", "beach-ball",
        "barrel",  "tnt",  "cannon", "mirror", "spring",       "pickup"}[indexOf(kind)];
}

constexpr bool isBall(Kind kind) {
    return kind == Kind::BowlingBall || kind == Kind::BeachBall;
}
/// Lies on top of its stack and adds no height.
constexpr bool isCover(Kind kind) {
    return kind == Kind::Flag || kind == Kind::Pickup;
}
constexpr bool needsTrack(Kind kind) {
    return kind == Kind::Cannon || kind == Kind::Mirror;
}
constexpr bool canBePushed(Kind kind) {
    return kind == Kind::Block || isBall(kind) || needsTrack(kind);
}
constexpr bool canBeCarried(Kind kind) {
    return kind == Kind::Slinker || kind == Kind::Block || isBall(kind) || kind == Kind::Barrel ||
           kind == Kind::Tnt;
}
constexpr bool explodes(Kind kind) {
    return kind == Kind::Tnt || kind == Kind::Cannon;
}
/// Survives fire, and bears a rolling bowling ball.
constexpr bool isSturdy(Kind kind) {
    return kind == Kind::Block || kind == Kind::Anvil || kind == Kind::Spring || kind == Kind::BowlingBall;
}
constexpr bool isPiece(Kind kind) {
    return kind != Kind::Slinker && kind != Kind::Flag && kind != Kind::Anvil;
}

/// Clockwise from a mirror that runs north and south.
enum class MirrorAngle : std::uint8_t { Upright, Slash, Flat, Backslash };

/// Tools in the order of their codes. Lasers and mirrors take four codes each.
namespace tool {
inline constexpr int kMatch = 0;
inline constexpr int kBowlingBall = 1;
inline constexpr int kBeachBall = 2;
inline constexpr int kFirstLaser = 3;
inline constexpr int kFirstMirror = 7;
inline constexpr int kWrenchClockwise = 11;
inline constexpr int kWrenchAnticlockwise = 12;
inline constexpr int kCount = 13;
}  // namespace tool

/// A kind with its variant: the Direction of a cannon or spring, a MirrorAngle, or a pickup's tool.
struct Species {
    Kind kind = Kind::Slinker;
    std::uint8_t variant = 0;

    bool operator==(const Species&) const = default;
    [[nodiscard]] constexpr Direction facing() const { return static_cast<Direction>(variant); }
};

constexpr ActorType typeOf(Species species) {
    const int turnable = indexOf(species.kind) - indexOf(Kind::Cannon);
    return static_cast<ActorType>(indexOf(species.kind) + (turnable > 0 ? 3 * turnable : 0) + species.variant);
}

constexpr Species speciesOf(ActorType type) {
    for (const Kind kind : {Kind::Pickup, Kind::Spring, Kind::Mirror, Kind::Cannon}) {
        if (type >= typeOf({kind})) return {kind, static_cast<std::uint8_t>(type - typeOf({kind}))};
    }
    return {static_cast<Kind>(type)};
}

/// The actor that a tool adds to the level, if any.
constexpr std::optional<Species> productOf(int code) {
    if (code == tool::kBowlingBall) return Species{Kind::BowlingBall};
    if (code == tool::kBeachBall) return Species{Kind::BeachBall};
    if (code < tool::kFirstLaser || code >= tool::kWrenchClockwise) return std::nullopt;
    if (code < tool::kFirstMirror)
        return Species{Kind::Cannon, static_cast<std::uint8_t>(code - tool::kFirstLaser)};
    return Species{Kind::Mirror, static_cast<std::uint8_t>(code - tool::kFirstMirror)};
}

/// The brush that turns a spring's back to a wall.
inline constexpr std::string_view kWallSpringBrush = "spring";

/// Without its drawings.
GameSpec makeSpec();

}  // namespace tileproof::slinkers
