#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/level/geometry.h"
#include "core/text/diagnostic.h"

namespace tileproof {

class Game;

/// An index into the game's list of actors.
using ActorType = std::uint8_t;

struct Actor {
    ActorType type = 0;
    Point cell;
    /// Where a file had it, so that it can be blamed.
    TextPosition origin;

    bool operator==(const Actor& other) const { return type == other.type && cell == other.cell; }
};

struct Property {
    std::string key;
    std::string value;
    TextPosition origin;

    bool operator==(const Property& other) const { return key == other.key && value == other.value; }
};

/// A comment line, tied to the line that follows it so that it keeps its place through edits.
struct Comment {
    static constexpr std::string_view kTop = "[top]";
    static constexpr std::string_view kEnd = "[end]";

    std::string text;          ///< what follows the semicolon
    std::string anchor{kTop};  ///< a key, a section ("[actors]", then "[actors]2"), kTop or kEnd
    int row = 0;               ///< in a section: 0 is its heading, 1 its first row

    bool operator==(const Comment&) const = default;
};

/// A line of a level's listing.
struct ListingRow {
    std::string text;
    /// Where a file had it, so that a fault in it can be blamed.
    TextPosition origin;

    bool operator==(const ListingRow& other) const { return text == other.text; }
};

/// A level of any game: properties, layers with one mark a cell, stacks of actors, and perhaps a listing.
/// What the marks and actor types mean is the game's business.
class Level {
public:
    /// A level with blank layers and no actors.
    Level(const Game& game, Size size);

    bool operator==(const Level&) const = default;
    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] Size size() const { return size_; }
    /// Keeps the north-west corner; what no longer fits is dropped.
    [[nodiscard]] Level resized(Size size) const;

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

    /// In the file's order, without `format` and `game`.
    [[nodiscard]] const std::vector<Property>& properties() const { return properties_; }
    /// Empty when the key is absent.
    [[nodiscard]] std::string_view property(std::string_view key) const;
    void setProperty(std::string_view key, std::string value, TextPosition origin = {});
    void removeProperty(std::string_view key);

    [[nodiscard]] const std::vector<ListingRow>& listing() const { return listing_; }
    void setListing(std::vector<ListingRow> rows) { listing_ = std::move(rows); }

    [[nodiscard]] const std::vector<Comment>& comments() const { return comments_; }
    void setComments(std::vector<Comment> comments) { comments_ = std::move(comments); }

private:
    const Game* game_;
    Size size_;
    std::vector<Grid<char>> layers_;
    std::vector<Actor> actors_;
    std::vector<Property> properties_;
    std::vector<ListingRow> listing_;
    std::vector<Comment> comments_;
};

}  // namespace tileproof
