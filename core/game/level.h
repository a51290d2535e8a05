#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid/tile_map.h"

namespace tileproof {

class Game;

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

/// A level of any game: a map, its keys, perhaps a listing, and the game, which the level keeps alive.
class Level : public TileMap {
public:
    /// A level with blank layers and no actors.
    Level(const Game& game, Size size);

    /// Every key and comment counts here. identity.h says when two levels are the same to a player.
    bool operator==(const Level& other) const;
    [[nodiscard]] const Game& game() const { return *game_; }
    /// For a game that `needsItsFile`: which of the levels there it stands for, from 1. Otherwise 0.
    [[nodiscard]] int number() const { return number_; }
    void setNumber(int number) { number_ = number; }

    /// Keeps the north-west corner; what no longer fits is dropped.
    [[nodiscard]] Level resized(Size size) const;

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
    std::shared_ptr<const Game> game_;
    int number_ = 0;
    std::vector<Property> properties_;
    std::vector<ListingRow> listing_;
    std::vector<Comment> comments_;
};

}  // namespace tileproof
