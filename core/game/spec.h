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

inline constexpr int kMaxAmount = 255;

struct LayerSpec {
    std::string_view name;
    /// With none, each cell holds an amount from 0 to kMaxAmount.
    std::string_view marks;
    /// The marks that point north, east, south and west, if it has any.
    std::string_view compass;
    /// It changes how the level looks, and nothing else. Such layers come last.
    bool isCosmetic = false;

    [[nodiscard]] bool holdsAmounts() const { return marks.empty(); }
    [[nodiscard]] char blank() const { return holdsAmounts() ? '\0' : marks.front(); }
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
    /// The number when the key is absent.
    int usual = 0;
    /// It records how far play has come, so the editor does not offer it.
    bool isProgress = false;
};

/// A section of lines that belong to no cell.
struct ListingSpec {
    std::string_view name;
    /// For the editor to show beside it.
    std::string_view help;
    int mostRows = 0;
    /// With fields, each row is a record, which defines the actor type of its own number.
    /// Without, the rows are in a language of the game's own, and its faults are among `Game::problems`.
    std::vector<SettingSpec> fields;
    /// What one record is called.
    std::string_view noun;
};

/// What the editor's Raise and Lower change.
enum class Raises : std::uint8_t { Nothing, Elevation, Health };

struct GameSpec {
    std::string_view id;
    std::string_view name;
    std::uint8_t c64Code = 0;
    int maxSide = 0;
    /// Of a new level.
    Size usualSize{9, 7};
    Raises raises = Raises::Nothing;
    /// The player selects a unit and picks one of its `Game::choices`, instead of walking by direction.
    bool givesOrders = false;
    /// The player clicks any cell, and its `Game::choices` make a menu.
    bool hasMenus = false;
    /// Turns may pass by themselves, each as the first of the choices for no cell.
    bool isLive = false;
    /// It is played flat, so the camera faces it squarely.
    bool isTabletop = false;
    /// Whether `unique-by: pieces` means anything.
    bool hasPieces = true;
    /// Its lower bound saves far more than it costs, so searches follow it unless told otherwise.
    bool hasSharpBound = false;
    std::vector<LayerSpec> layers;
    std::vector<ActorSpec> actors;
    std::vector<ToolSpec> tools;
    std::vector<SettingSpec> settings;
    std::optional<ListingSpec> listing;
    /// The kinds that `idle` and `decoys` name.
    std::vector<std::string> pieceKinds;
    std::vector<Brush> brushes;
    /// What stands between two moves in text.
    std::string_view moveSeparator;

    /// Null unless the level's records define its actors.
    [[nodiscard]] const ListingSpec* records() const {
        return listing && !listing->fields.empty() ? &*listing : nullptr;
    }
};

}  // namespace tileproof
