#pragma once

// What reading, writing and editing a collection share: the meaning of a board's notes, and the look of its rows.

#include <array>
#include <span>
#include <string>
#include <vector>

#include "core/games/sokoban/collection_layout.h"

namespace tileproof::sokoban {

/// Lines that say nothing. Under a lone note, they keep other programs from taking it for the next board's title.
inline constexpr std::array<std::string_view, 2> kEmptyBlock{"Comment:", "Comment-End:"};

/// What a board's notes become in its level.
struct NoteRoles {
    struct Key {
        std::string_view name;
        const Note* note;
    };

    /// Of two with one name, the later counts. A title may be a line of plain text. The file's author is not here.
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
