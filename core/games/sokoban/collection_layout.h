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
    /// Of a field.
    std::string_view key;
    Snippet value;

    /// In any letter case.
    [[nodiscard]] bool hasKey(std::string_view name) const {
        return key.size() == name.size() && lowered(key) == lowered(name);
    }
};

bool isTitleField(const Note& note);
/// Whether a note could be a title.
bool isText(const Note& note);

struct BoardLayout {
    std::vector<Snippet> rows;
    std::vector<Note> before;
    std::vector<Note> after;
};

std::vector<BoardLayout> layOutCollection(std::string_view text);

/// A board copied from a web page has no-break spaces for floor.
std::string withPlainSpaces(std::string_view row);

}  // namespace tileproof::sokoban
