#pragma once

// What a game declares as data. The order of layers, marks, actors, tools and settings is their code in C64 map
// data, so these lists only ever grow at the end.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <string_view>
#include "core/grid/terrain.h"
#include "core/grid/tile_map.h"
#include "core/grid/transform.h"

namespace tileproof {

inline constexpr int kMaxAmount = 255;

/// The first of a game's layers is the ground, on which the marks of the others lie.
inline constexpr int kGroundLayer = 0;

/// In a game of sprites, the drawing whose `top` is the colour behind them, and whose `tint` is that of its text.
inline constexpr const char* kBackdrop = "backdrop";

struct LayerSpec {
    /// Where its marks are seen.
    enum class Shows : std::uint8_t {
        OnTop,
        /// As the height of the tile: the first mark is no tile, and each of the others is one higher.
        AsElevation,
        OnSides,
        OnActors
    };

    std::string name;
    /// With none, each cell holds an amount from 0 to kMaxAmount.
    std::string marks;
    /// The marks that point north, east, south and west, if it has any.
    std::string compass;
    /// It changes how the level looks, and nothing else. Such layers come last.
    bool isCosmetic = false;
    Shows shows = Shows::OnTop;

    bool operator==(const LayerSpec&) const = default;
    [[nodiscard]] bool isElevation() const { return shows == Shows::AsElevation; }
    [[nodiscard]] bool holdsAmounts() const { return marks.empty(); }
    [[nodiscard]] char blank() const { return holdsAmounts() ? '\0' : marks.front(); }
};

/// What an actor or a tool becomes when the map is turned, or flipped from left to right, if not itself.
struct Turns {
    std::optional<ActorType> clockwise;
    std::optional<ActorType> mirrored;

    bool operator==(const Turns&) const = default;
};

struct ActorSpec {
    std::string name;
    Look look;
    /// The id of the brush that stands for it, if that is not its name.
    std::string brush;
    Turns turns;

    bool operator==(const ActorSpec&) const = default;
};

struct ToolSpec {
    std::string name;
    std::string label;
    Look look;
    Turns turns;

    bool operator==(const ToolSpec&) const = default;
};

/// The place in `kinds`, a game's actors or its tools, of what one of them becomes.
template <class Spec>
ActorType turnedKind(const std::vector<Spec>& kinds, ActorType kind, Orientation orientation) {
    for (int quarter = 0; quarter < orientation.quarters; ++quarter)
        kind = kinds[kind].turns.clockwise.value_or(kind);
    return orientation.mirrors ? kinds[kind].turns.mirrored.value_or(kind) : kind;
}

/// An entry of the editor's palette: it paints an actor, or else a mark on a layer.
struct Brush {
    std::string id;
    std::string label;
    std::string group;
    std::optional<ActorType> actor;
    int layer = 0;
    char mark = 0;
    /// Most puzzles of the game have some, so the generator always has it to hand.
    bool isStaple = false;
    /// If it has any, it fills the cell with these actors in place of all others. `actor` is the topmost.
    std::vector<ActorType> stack;
    /// What it does in play, in a sentence or two.
    std::string tip;

    bool operator==(const Brush&) const = default;
};

/// A key of the game's own, whose value is one of some words, or else a number.
struct SettingSpec {
    std::string key;
    std::string label;
    /// The first is the default.
    std::vector<std::string> words;
    int least = 0;
    int most = 0;
    /// The number when the key is absent.
    int usual = 0;
    /// It records how far play has come, so the editor does not offer it.
    bool isProgress = false;

    bool operator==(const SettingSpec&) const = default;
};

/// A section of lines that belong to no cell.
struct ListingSpec {
    std::string name;
    /// For the editor to show beside it.
    std::string help;
    int mostRows = 0;
    /// With fields, each row is a record, which defines the actor type of its own number.
    /// Without, the rows are in a language of the game's own, and its faults are among `GamePlay::problems`.
    std::vector<SettingSpec> fields;
    /// What one record is called.
    std::string noun;

    bool operator==(const ListingSpec&) const = default;
};

/// What the editor's Raise and Lower change.
enum class Raises : std::uint8_t { Nothing, Elevation, Health };

/// How the player makes moves. All but walking go by `GameControls::choices`.
enum class Steering : std::uint8_t {
    /// By direction, and by using tools on cells.
    Walking,
    /// The player selects a unit and picks one of its choices.
    Orders,
    /// The player clicks any cell, and its choices make a menu.
    Menus,
    /// As with menus, and turns pass by themselves, each as the first of the choices for no cell.
    LiveMenus
};

struct GameSpec {
    std::string id;
    std::string name;
    std::uint8_t c64Code = 0;
    int maxSide = 0;
    /// Of a new level.
    Size usualSize{9, 7};
    Raises raises = Raises::Nothing;
    Steering steering = Steering::Walking;
    /// It is played flat, so the camera faces it squarely.
    bool isTabletop = false;
    /// Whether `unique-by: pieces` means anything.
    bool hasPieces = true;
    /// Its lower bound saves far more than it costs, so searches follow it unless told otherwise.
    bool hasSharpBound = false;
    /// Its levels can be read only from the file that holds its rules.
    bool needsItsFile = false;
    /// Its actors are drawn from sprites, which stand on the drawing kBackdrop.
    bool hasSprites = false;
    /// If its sides alone do not limit a level enough.
    std::optional<int> maxCells;
    std::vector<LayerSpec> layers;
    std::vector<ActorSpec> actors;
    std::vector<ToolSpec> tools;
    std::vector<SettingSpec> settings;
    std::optional<ListingSpec> listing;
    /// The kinds that `idle` and `decoys` name.
    std::vector<std::string> pieceKinds;
    std::vector<Brush> brushes;
    /// What stands between two moves in text.
    std::string moveSeparator;
    /// The text that its rules were read from. It is empty for a game that is built in, whose id stands for them.
    std::string rules;
    /// For a game that `needsItsFile`: all the text of that file.
    std::string source;
    /// What its looks name, as JSON. docs/drawings.md has the format.
    std::string drawings;

    bool operator==(const GameSpec&) const = default;
    [[nodiscard]] bool hasMenus() const { return steering == Steering::Menus || steering == Steering::LiveMenus; }
    /// Whether the solver's aids try the brush. Among sprites most objects only decorate, so they try whole cells.
    [[nodiscard]] bool isWorthTrying(const Brush& brush) const {
        if (hasSprites) return !brush.stack.empty();
        return brush.actor || !layers[brush.layer].isCosmetic;
    }
    /// Null unless the level's records define its actors.
    [[nodiscard]] const ListingSpec* records() const {
        return listing && !listing->fields.empty() ? &*listing : nullptr;
    }
};

/// Each brush gets the first tip whose prefix begins its id.
void addTips(GameSpec& spec, std::initializer_list<std::pair<std::string_view, std::string_view>> tips);

}  // namespace tileproof
