#pragma once

// The second step in reading a collection: whose each line of text is.
//
// The SOK format gives the rule. The last line above a board or a saved game is its title, if a blank line is above
// that line or it is the only one there. All other text is the notes of what it follows: the file, a board or a
// saved game. Files also put titles below boards, or more than a title above them; those are the exceptions here.

#include <optional>

#include "core/games/sokoban/collection_lines.h"

namespace tileproof::sokoban {

struct BoardLayout : BoardRows {
    /// Above the board: its title line, and any notes that go with that.
    std::vector<Note> heading;
    /// Below the board, up to the first saved game.
    std::vector<Note> notes;
    /// With their titles and notes.
    std::vector<Note> savedGames;
    /// The `Author:` among the file's notes.
    std::optional<Snippet> fileAuthor;
    /// How many notes around this board a program that knows only the SOK rule would take for titles.
    int misleadingLines = 0;
    /// The title of the next board, or of a saved game, is right under this board.
    bool touchesNextTitle = false;
};

std::vector<BoardLayout> layOutCollection(std::string_view text);

/// The first of a board's notes, if it could be a title that is written below the board.
const Note* titleBelow(std::span<const Note> notes);

}  // namespace tileproof::sokoban
