#include "core/games/sokoban/collection.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/games/sokoban/catalogue.h"
#include "core/games/sokoban/collection_parts.h"
#include "core/games/sokoban/notation.h"

namespace tileproof::sokoban {
namespace {

Level readRows(const Game& game, std::vector<Snippet> rows) {
    std::vector<std::string> texts(rows.size());
    for (std::size_t y = 0; y < rows.size(); ++y) rows[y].text = texts[y] = withPlainSpaces(rows[y].text);
    for (const std::size_t margin = marginOf(rows).size(); Snippet & row : rows) row = row.part(margin);
    return readBoard(game, rows);
}

Level readLevel(const Game& game, const BoardLayout& board) {
    if (board.isCutOff)
        reject(board.rows.front().where, "the file ends in the first rows of a board; it may have been cut off");
    // The keys come first, so that a large board is never built only to be thrown away.
    const NoteRoles roles = rolesOf(board);
    Level keys(game, {1, 1});
    for (const auto& [name, note] : roles.keys) readProperty({name, note->line.where}, note->value, keys);
    if (board.fileAuthor && std::ranges::find(roles.keys, key::kAuthor, &NoteRoles::Key::name) == roles.keys.end())
        readProperty({key::kAuthor, board.fileAuthor->where}, *board.fileAuthor, keys);
    Level level = readRows(game, board.rows);
    for (const Property& property : keys.properties())
        level.setProperty(property.key, property.value, property.origin);
    std::vector<Comment> comments;
    comments.reserve(roles.comments.size());
    for (const Note* const note : roles.comments) {
        const std::string_view text = trim(note->line.text);
        comments.push_back(
            {text.starts_with(';') ? std::string(text.substr(1)) : " " + std::string(text), "[board]"});
    }
    level.setComments(std::move(comments));
    return level;
}

/// Some programs read only title lines and others only `Title:`, so a title is written both ways.
bool hasTitleLine(const Level& level) {
    return canBeTitleLine(level.property(key::kTitle));
}

std::string notesText(const Level& level) {
    std::string text;
    std::string remarks;
    for (const Property& property : level.properties()) {
        const auto field = std::ranges::find(kFields, property.key, &FieldName::inLevel);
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

Result<std::vector<CollectedLevel>> readCollection(const Game& game, std::string_view text) {
    return attempt([&] {
        Collector collector;
        for (const BoardLayout& board : layOutCollection(text)) {
            collector.add(board.rows.front().where, attempt([&] { return readLevel(game, board); }));
        }
        return collector.finish();
    });
}

Result<std::string> writeCollection(std::span<const Level> levels) {
    return attempt([levels] {
        std::string text;
        for (std::size_t index = 0; index < levels.size(); ++index) {
            const Level& level = levels[index];
            if (index > 0) text += '\n';
            if (hasTitleLine(level)) text += fmt::format("{}\n\n", level.property(key::kTitle));
            const std::string notes = notesText(level);
            text += fmt::format("{}\n{}", fmt::join(collectionRows(level), "\n"), notes);
            const bool wouldNameNext = std::ranges::count(notes, '\n') == 1 && index + 1 < levels.size() &&
                                       !hasTitleLine(levels[index + 1]);
            const bool couldBeBanner = notes.empty() && level.countOf(kPlayer) == 0;
            if (wouldNameNext || couldBeBanner) text += fmt::format("{}\n", fmt::join(kEmptyBlock, "\n"));
        }
        return text;
    });
}

}  // namespace tileproof::sokoban
