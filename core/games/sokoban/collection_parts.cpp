#include "core/games/sokoban/collection_parts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/games/sokoban/collection.h"
#include "core/games/sokoban/notation.h"

namespace tileproof::sokoban {
namespace {

/// The text line that names a board: the first of the last paragraph above it, or else the first below.
const Note* titleLine(const BoardLayout& board) {
    const Note* title = nullptr;
    int lastLine = -1;
    for (const Note& note : board.before) {
        if (!isText(note)) continue;
        if (note.line.where.line != lastLine + 1) title = &note;
        lastLine = note.line.where.line;
    }
    if (title != nullptr) return title;
    const auto below = std::ranges::find_if(board.after, isText);
    return below == board.after.end() ? nullptr : &*below;
}

const FieldName* fieldOf(const Note& note) {
    if (note.sort != Note::Sort::Field) return nullptr;
    const auto field =
        std::ranges::find_if(kFields, [&](const FieldName& name) { return note.hasKey(name.inCollection); });
    return field == kFields.end() ? nullptr : &*field;
}

}  // namespace

NoteRoles rolesOf(const BoardLayout& board) {
    NoteRoles roles;
    const bool hasTitleField =
        std::ranges::any_of(board.before, isTitleField) || std::ranges::any_of(board.after, isTitleField);
    const Note* const title = hasTitleField ? nullptr : titleLine(board);
    if (title != nullptr) roles.keys.push_back({key::kTitle, title});
    for (const auto* const notes : {&board.before, &board.after}) {
        for (const Note& note : *notes) {
            if (const FieldName* const field = fieldOf(note)) {
                roles.keys.push_back({field->inLevel, &note});
            } else if (&note != title && !trim(note.line.text).empty()) {
                roles.comments.push_back(&note);
            }
        }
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
    if (&level.game() != &theGame())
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

    const std::string text = fmt::to_string(fmt::join(rows, "\n"));
    if (const auto found = layOutCollection(text); found.size() != 1 || found.front().rows.size() != rows.size())
        reject({}, "this format finds a board by the walls round it, and these are not closed");
    return rows;
}

}  // namespace tileproof::sokoban
