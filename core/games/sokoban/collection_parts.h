#pragma once

// What reading, writing and editing a collection share: the meaning of a board's notes, and the look of its rows.

#include <array>
#include <span>
#include <string>
#include <vector>

#include "core/games/sokoban/collection_layout.h"
#include "core/text/properties.h"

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

/// What a board's notes become in its level.
struct NoteRoles {
    struct Key {
        std::string_view name;
        const Note* note;
    };

    /// Of two with one name, the later counts. A title may be a line of plain text.
    std::vector<Key> keys;
    std::vector<const Note*> comments;
};

NoteRoles rolesOf(const BoardLayout& board);

/// The spaces and tabs that all of a board's rows start with.
std::string_view marginOf(std::span<const Snippet> rows);

void requireSokoban(const Level& level);

/// A level's rows, with spaces for floor and none round the board. Rejects a level of another game, and a board
/// that could not be told from notes.
std::vector<std::string> collectionRows(const Level& level);

}  // namespace tileproof::sokoban
