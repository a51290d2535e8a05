#pragma once

// The first step in reading a collection: telling boards from the lines of text between them.

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/properties.h"

namespace tileproof::sokoban {

struct FieldName {
    std::string_view inCollection;
    std::string_view inLevel;
};

// A saved `Solution` is whatever some player found, so the designer's has a name of its own.
inline constexpr std::array<FieldName, 5> kFields{{{"Title", key::kTitle},
                                                   {"Author", key::kAuthor},
                                                   {"Hint", key::kHint},
                                                   {"Unique-By", key::kUniqueBy},
                                                   {"Intended-Solution", key::kSolution}}};

/// A line of text. Blank lines, rulers and `::` lines are not notes.
struct Note {
    enum class Kind : std::uint8_t {
        Text,     ///< may be a title
        Field,    ///< `Key: value`, with a key that collections are known to use
        Remark,   ///< in a comment block or a banner
        Bracket,  ///< `Comment:` or `Comment-End:`
        Moves     ///< of a saved game
    };

    Kind kind = Kind::Text;
    /// Whether a blank line or a ruler is right above it.
    bool followsBlank = false;
    Snippet line;
    /// Of a field, or of text without its leading semicolons.
    Snippet value;
    /// The level's key that a field stands for, if it is one of `kFields`.
    std::string_view key;

    [[nodiscard]] bool isText() const { return kind == Kind::Text; }
    [[nodiscard]] bool isMoves() const { return kind == Kind::Moves; }
    [[nodiscard]] bool isTitleField() const { return key == key::kTitle; }
};

/// The text between two boards, or before the first, or after the last.
struct Gap {
    std::vector<Note> notes;
    bool endsWithBlank = false;
};

struct BoardRows {
    std::vector<Snippet> rows;
    /// The file ends with these rows, and they are too few for a board.
    bool isCutOff = false;
};

struct CollectionLines {
    std::vector<BoardRows> boards;
    /// One more than the boards: gap n is above board n.
    std::vector<Gap> gaps{1};
};

CollectionLines scanCollection(std::string_view text);

/// Whether a title, on a line by itself, would be read as that title.
bool canBeTitleLine(std::string_view title);

/// A board copied from a web page has no-break spaces for floor.
std::string withPlainSpaces(std::string_view row);

}  // namespace tileproof::sokoban
