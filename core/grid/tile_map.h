#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/grid/geometry.h"
#include "core/text/diagnostic.h"

namespace tileproof {

/// An index into a game's list of actors.
using ActorType = std::uint16_t;

struct Actor {
    ActorType type = 0;
    Point cell;
    /// Where a file had it, so that it can be blamed.
    TextPosition origin;

    bool operator==(const Actor& other) const { return type == other.type && cell == other.cell; }
};

/// Layers with one mark a cell, and stacks of actors. What the marks and actor types mean is a game's business.
class TileMap {
public:
    /// With no actors, and a layer filled with each of the marks `blanks`.
    TileMap(Size size, std::string_view blanks);

    bool operator==(const TileMap&) const = default;
    [[nodiscard]] Size size() const { return size_; }

    [[nodiscard]] const Grid<char>& layer(int index) const { return layers_[index]; }
    [[nodiscard]] char mark(int layer, Point cell) const { return layers_[layer][cell]; }
    void setMark(int layer, Point cell, char mark) { layers_[layer][cell] = mark; }
    /// For a layer that holds amounts.
    [[nodiscard]] std::uint8_t amount(int layer, Point cell) const {
        return static_cast<std::uint8_t>(mark(layer, cell));
    }
    void setAmount(int layer, Point cell, int amount) { setMark(layer, cell, static_cast<char>(amount)); }

    /// In reading order, and the lowest of a stack first.
    [[nodiscard]] const std::vector<Actor>& actors() const { return actors_; }
    [[nodiscard]] std::span<const Actor> stackAt(Point cell) const;
    [[nodiscard]] int countOf(ActorType type) const;
    [[nodiscard]] std::optional<Point> lastCellOf(ActorType type) const;
    void putOnTop(Actor actor);
    void removeActor(Point cell, int depth);
    void removeTop(Point cell);
    void removeAll(ActorType type);
    void clearActors() { actors_.clear(); }

protected:
    /// Takes over as much of another map as fits, from the north-west corner.
    void copyCorner(const TileMap& other);

private:
    Size size_;
    std::vector<Grid<char>> layers_;
    std::vector<Actor> actors_;
};

}  // namespace tileproof
