#pragma once

// What a game declares as data. The order of layers, marks, actors, tools and settings is their code in C64 map
// data, so these lists only ever grow at the end.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/level/level.h"
#include "core/level/terrain.h"

namespace tileproof {

struct LayerSpec {
    std::string_view name;
    std::string_view marks;
    /// The marks that point north, east, south and west, if it has any.
    std::string_view compass;
    /// It changes how the level looks, and nothing else. Such layers come last.
    bool isCosmetic = false;

    [[nodiscard]] char blank() const { return marks.front(); }
};

struct ActorSpec {
    std::string name;
    Look look;
    /// The id of the brush that stands for it, if that is not its name.
    std::string brush;
    /// What it becomes when the map is turned, or mirrored from left to right, if not itself.
    std::optional<ActorType> clockwise;
    std::optional<ActorType> mirrored;
};

struct ToolSpec {
    std::string name;
    std::string label;
    Look look;
};

/// An entry of the editor's palette: it paints an actor, or else a mark on a layer.
struct Brush {
    std::string id;
    std::string label;
    std::string_view group;
    std::optional<ActorType> actor;
    int layer = 0;
    char mark = 0;
    /// Most puzzles of the game have some, so the generator always has it to hand.
    bool isStaple = false;
};

/// A key of the game's own, whose value is one of some words, or else a number.
struct SettingSpec {
    std::string_view key;
    std::string_view label;
    /// The first is the default.
    std::vector<std::string> words;
    int least = 0;
    int most = 0;
};

/// What the editor's Raise and Lower change.
enum class Raises : std::uint8_t { Nothing, Elevation, Health };

struct GameSpec {
    std::string_view id;
    std::string_view name;
    std::uint8_t c64Code = 0;
    int maxSide = 0;
    Raises raises = Raises::Nothing;
    /// The player selects a unit and picks one of its `Game::choices`, instead of walking by direction.
    bool givesOrders = false;
    /// Whether `unique-by: pieces` means anything.
    bool hasPieces = true;
    /// Its lower bound saves far more than it costs, so searches follow it unless told otherwise.
    bool hasSharpBound = false;
    std::vector<LayerSpec> layers;
    std::vector<ActorSpec> actors;
    std::vector<ToolSpec> tools;
    std::vector<SettingSpec> settings;
    /// The kinds that `idle` and `decoys` name.
    std::vector<std::string> pieceKinds;
    std::vector<Brush> brushes;
    /// What stands between two moves in text.
    std::string_view moveSeparator;
};

}  // namespace tileproof
