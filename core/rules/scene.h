#pragma once

// What is seen of a position and of a move. The playtest draws these and decides nothing.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/grid/terrain.h"
#include "core/grid/transform.h"

namespace tileproof {

struct Place {
    Point cell;
    int depth = 0;  ///< how many actors lie beneath

    bool operator==(const Place&) const = default;
};

/// Text that is printed on a figure which lies flat. Any of it may be empty.
struct Inscription {
    std::string middle;
    std::string topLeft;
    std::string topRight;
    std::string bottomLeft;
    std::string bottomRight;
    /// All of it as one line, to be read aloud.
    std::string spoken;
    bool isDimmed = false;

    bool operator==(const Inscription&) const = default;
};

struct Figure {
    int id = 0;
    Look look;
    Place place;
    /// Set for what the player steers, counting from 0.
    std::optional<int> walker;
    /// If there is a label, it is shown with the health.
    std::string label;
    int health = 0;
    std::optional<Inscription> inscription;
};

/// A drawing that lies on a cell and takes no part in events. A scene may have hundreds.
struct Decal {
    Look look;
    Point cell;
    float size = 1;
    /// Shown with it, where there is room.
    std::optional<int> number;

    bool operator==(const Decal&) const = default;
};

/// A straight stretch of a beam. `to` may be the cell beyond the map or the tile that stops it.
struct Beam {
    Point from;
    Point to;
    int halfHeight = 0;
    bool endsAtEdge = false;  ///< it stops where it would enter `to`
};

/// Two cells that are joined, in the colour of a drawing.
struct Link {
    Point from;
    Point to;
    std::string look;
};

struct Counter {
    std::string name;
    int value = 0;
    /// If set, it is charted over time in the colour of this drawing.
    std::string look;
};

struct Scene {
    std::vector<Figure> figures;
    std::vector<Beam> beams;
    /// How many of each of the game's tools the player holds.
    std::vector<int> tools;
    std::vector<Counter> counters;
    /// Only in a level as it is drawn.
    std::vector<Link> links;
    std::vector<Decal> decals;
    /// The part of the map that the player sees, if not all of it.
    std::optional<Area> screen;
};

struct Event {
    enum class Type : std::uint8_t {
        Stepped,
        Teleported,
        Placed,
        Turned,
        Bounced,
        Collected,
        Crushed,
        Burnt,
        Exploded,
        Struck,  ///< at `to`, without leaving `from`
        Shot,    ///< likewise
        Hurt,
        Slain,
        Guarded,
        Healed,
        // These are of a cell, and have no figure.
        Claimed,
        Fought,
        Swept
    };

    static constexpr int kNoFigure = -1;

    Type type = Type::Stepped;
    int figure = 0;
    Place from;
    Place to;
};

/// A sound of a designer's own game, by the number that its source gives it.
using Sound = std::uint32_t;

/// Things that happen together, and the scene that they leave.
struct Frame {
    std::vector<Event> events;
    Scene scene;
    /// Set by a game that keeps its own time. It then has its own sounds too, and its events make none.
    std::optional<int> milliseconds;
    std::vector<Sound> sounds;
    /// Play waits until the player has read it.
    std::optional<std::string> message;
};

}  // namespace tileproof
