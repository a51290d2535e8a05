#include "core/games/sokoban/collection.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/games/game_table.h"
#include "core/games/sokoban/collection_layout.h"
#include "core/games/sokoban/notation.h"
#include "core/text/properties.h"

namespace tileproof::sokoban {
namespace {

struct FieldName {
    std::string_view inCollection;
    std::string_view inLevel;
};

// A saved `Solution` is whatever some player found, so the designer's has a name of its own.
constexpr std::array<FieldName, 5> kFields{{{"Title", key::kTitle},
                                            {"Author", key::kAuthor},
                                            {"Hint", key::kHint},
                                            {"Unique-By", key::kUniqueBy},
                                            {"Intended-Solution", key::kSolution}}};

/// Leaves out the margin of spaces and tabs that all rows share.
std::vector<Snippet> withoutMargin(std::vector<Snippet> rows) {
    std::string_view margin = rows.front().text.substr(0, rows.front().text.find_first_not_of(" \t"));
    for (const Snippet& row : rows) {
        margin = margin.substr(0, std::ranges::mismatch(margin, row.text).in1 - margin.begin());
    }
    for (Snippet& row : rows) row = row.part(margin.size());
    return rows;
}

/// The text line that names a board: the first of the last paragraph above it, or else the first below.
const Note* titleLine(const BoardLayout& board) {
    const auto couldBeTitle = [](const Note& note) { return note.sort == Note::Sort::Text && !note.value.empty(); };
    const Note* title = nullptr;
    int lastLine = -1;
    for (const Note& note : board.before) {
        if (!couldBeTitle(note)) continue;
        if (note.line.where.line != lastLine + 1) title = &note;
        lastLine = note.line.where.line;
    }
    if (title != nullptr) return title;
    const auto below = std::ranges::find_if(board.after, couldBeTitle);
    return below == board.after.end() ? nullptr : &*below;
}

Level readLevel(const BoardLayout& board) {
    Level level = readBoard(theGame(), withoutMargin(board.rows));
    std::vector<const Note*> notes;
    for (const Note& note : board.before) notes.push_back(&note);
    for (const Note& note : board.after) notes.push_back(&note);
    const bool hasTitleField = std::ranges::any_of(notes, [](const Note* note) { return note->key == "title"; });
    const Note* const title = hasTitleField ? nullptr : titleLine(board);
    if (title != nullptr) level.setProperty(key::kTitle, std::string(title->value.text));

    std::vector<Comment> comments;
    for (const Note* const note : notes) {
        const auto* const field =
            std::ranges::find(kFields, note->key, [](const FieldName& name) { return lowered(name.inCollection); });
        if (field != kFields.end()) {
            readProperty({field->inLevel, note->line.where}, note->value, level);
        } else if (const std::string_view text = trim(note->line.text); note != title && !text.empty()) {
            comments.push_back(
                {text.starts_with(';') ? std::string(text.substr(1)) : " " + std::string(text), "[board]"});
        }
    }
    level.setComments(std::move(comments));
    return level;
}

std::string boardText(const Level& level) {
    std::vector<std::string> rows = writeBoard(level, ' ');
    const auto isBare = [](const std::string& row) { return trim(row).empty(); };
    while (!rows.empty() && isBare(rows.back())) rows.pop_back();
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, isBare));
    std::string text;
    // A blank line would end the board.
    for (const std::string& row : rows)
        text += (isBare(row) ? "-" : row.substr(0, row.find_last_not_of(' ') + 1)) + "\n";
    return text;
}

std::string notesText(const Level& level) {
    std::string text;
    std::string remarks;
    for (const Property& property : level.properties()) {
        const auto* const field = std::ranges::find(kFields, property.key, &FieldName::inLevel);
        if (field != kFields.end()) {
            text += fmt::format("{}: {}\n", field->inCollection, property.value);
        } else {
            remarks += fmt::format("; {}: {}\n", property.key, property.value);
        }
    }
    // The semicolons keep a remark from ending the block.
    for (const Comment& comment : level.comments()) remarks += fmt::format(";{}\n", comment.text);
    return remarks.empty() ? text : fmt::format("{}Comment:\n{}Comment-End:\n", text, remarks);
}

}  // namespace

const Game& theGame() {
    return *findGame(gameSpec().id);
}

Result<std::vector<CollectedLevel>> readCollection(std::string_view text) {
    return attempt([text] {
        Collector collector;
        for (const BoardLayout& board : layOutCollection(text)) {
            collector.add(board.rows.front().where, attempt([&] { return readLevel(board); }));
        }
        return collector.finish();
    });
}

Result<std::string> writeCollection(std::span<const Level> levels) {
    std::string text;
    for (const Level& level : levels) {
        if (&level.game() != &theGame()) {
            return failure(fmt::format("this format holds Sokoban levels only, not {}", level.game().spec().name));
        }
        const std::string board = boardText(level);
        const auto found = layOutCollection(board);
        if (found.size() != 1 || std::ssize(found.front().rows) != std::ranges::count(board, '\n')) {
            return failure("this format finds a board by the walls round it, so close them first or save a .level");
        }
        text += (text.empty() ? "" : "\n") + board + notesText(level);
    }
    return text;
}

}  // namespace tileproof::sokoban
