#pragma once

// What a game declares as data. The order of layers, marks, actors and tools is their code in C64 map data,
// so these lists only ever grow at the end.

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

    [[nodiscard]] char blank() const { return marks.front(); }
};

struct ActorSpec {
    std::string name;
    Look look;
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
};

struct GameSpec {
    std::string_view id;
    std::string_view name;
    std::uint8_t c64Code = 0;
    int maxSide = 0;
    bool hasElevation = false;
    std::vector<LayerSpec> layers;
    std::vector<ActorSpec> actors;
    std::vector<ToolSpec> tools;
    /// The kinds that `idle` and `decoys` name.
    std::vector<std::string> pieceKinds;
    std::vector<Brush> brushes;
    /// What stands between two moves in text.
    std::string_view moveSeparator;
};

}  // namespace tileproof
