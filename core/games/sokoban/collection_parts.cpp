#include "core/games/sokoban/collection_parts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/games/sokoban/catalogue.h"
#include "core/games/sokoban/collection.h"
#include "core/games/sokoban/notation.h"

namespace tileproof::sokoban {
namespace {

/// The line of plain text that names a board. Beside a `Title:` that says something else, it is only a comment.
const Note* titleLine(const BoardLayout& board) {
    const Note* field = nullptr;
    for (const auto* const notes : {&board.heading, &board.notes}) {
        for (const Note& note : *notes) field = note.isTitleField() ? &note : field;
    }
    const auto above = std::ranges::find_if(board.heading, &Note::isText);
    if (above == board.heading.end()) return field == nullptr ? titleBelow(board.notes) : nullptr;
    return field == nullptr || field->value.text == above->value.text ? &*above : nullptr;
}

}  // namespace

NoteRoles rolesOf(const BoardLayout& board) {
    NoteRoles roles;
    const Note* const title = titleLine(board);
    for (const auto* const notes : {&board.heading, &board.notes, &board.savedGames}) {
        for (const Note& note : *notes) {
            const bool isOfSavedGame =
                notes == &board.savedGames && (note.isTitleField() || note.key == key::kAuthor);
            if (!note.key.empty() && !isOfSavedGame) {
                roles.keys.push_back({note.key, &note});
            } else if (&note != title && note.kind != Note::Kind::Bracket && !trim(note.line.text).empty()) {
                roles.comments.push_back(&note);
            }
        }
    }
    if (title != nullptr) {
        const auto field = std::ranges::find(roles.keys, key::kTitle, &NoteRoles::Key::name);
        roles.keys.insert(field == roles.keys.end() ? roles.keys.begin() : field, {key::kTitle, title});
    }
    return roles;
}

std::string_view marginOf(std::span<const Snippet> rows) {
    const std::string_view first = rows.front().text;
    std::string_view margin = first.substr(0, first.find_first_not_of(" \t"));
    for (const Snippet& row : rows)
        margin = margin.substr(0, std::ranges::mismatch(margin, row.text).in1 - margin.begin());
    return margin;
}

void requireSokoban(const Level& level) {
    if (level.game().spec().id != kId)
        reject({}, fmt::format("this format holds Sokoban levels only, not {}", level.game().spec().name));
}

std::vector<std::string> collectionRows(const Level& level) {
    requireSokoban(level);
    std::vector<std::string> rows = writeBoard(level, ' ');
    std::size_t margin = std::string::npos;
    for (std::string& row : rows) {
        row.erase(row.find_last_not_of(' ') + 1);
        margin = std::min(margin, row.find_first_not_of(' '));
    }
    while (!rows.empty() && rows.back().empty()) rows.pop_back();
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, &std::string::empty));
    // A blank line would end the board.
    for (std::string& row : rows) row = row.empty() ? "-" : row.substr(margin);

    const std::string text = fmt::format("{}\n{}", fmt::join(rows, "\n"), fmt::join(kEmptyBlock, "\n"));
    if (const auto found = scanCollection(text).boards;
        found.size() != 1 || found.front().rows.size() != rows.size())
        reject({}, "this format finds a board by the walls round it, and these are not closed");
    return rows;
}

}  // namespace tileproof::sokoban
