#pragma once

// Which lines of a collection are boards, and whose notes the others are.

#include <string_view>
#include <vector>

#include "core/text/snippet.h"

namespace tileproof::sokoban {

struct Note {
    enum class Sort : std::uint8_t {
        Text,     ///< may be a title
        Field,    ///< `Key: value`
        Remark,   ///< in a comment block, or after `::`
        Solution  ///< saved moves, or their heading
    };

    Sort sort = Sort::Text;
    Snippet line;
    /// Of a field; the key is in lower case.
    std::string key;
    Snippet value;
};

struct BoardLayout {
    std::vector<Snippet> rows;
    std::vector<Note> before;
    std::vector<Note> after;
};

std::vector<BoardLayout> layOutCollection(std::string_view text);

/// Whether a line is a row of a board wherever it stands.
bool isBoardRow(std::string_view line);

}  // namespace tileproof::sokoban
