#include "core/games/sokoban/collection_edit.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/game/grid_text.h"
#include "core/games/sokoban/collection.h"
#include "core/games/sokoban/collection_parts.h"
#include "core/games/sokoban/notation.h"
#include "core/text/wording.h"

namespace tileproof::sokoban {
namespace {

using Lines = std::vector<std::string>;

/// Changes some lines of a text, and leaves every other byte. A line is named by any snippet of it.
class LinePatch {
public:
    explicit LinePatch(std::string_view text) : text_(text) {}

    /// With nothing, a line that holds only `part` goes.
    void replace(Snippet part, const std::optional<std::string>& with) {
        const std::string_view line = lineOf(part);
        auto& content = changeAt(part).content;
        if (!with && trim(line) == trim(part.text)) {
            content.clear();
        } else {
            content = {
                std::string(line).replace(part.text.data() - line.data(), part.text.size(), with.value_or(""))};
        }
    }
    /// Whether a line is the first, or has a blank one above it.
    [[nodiscard]] bool followsBlank(Snippet part) const {
        std::string_view before = text_.substr(0, lineOf(part).data() - text_.data());
        if (before.empty()) return true;
        before.remove_suffix(before.ends_with("\r\n") ? 2 : 1);
        return trim(before.substr(before.find_last_of("\r\n") + 1)).empty();
    }
    Lines& above(Snippet part) { return changeAt(part).above; }
    Lines& below(Snippet part) { return changeAt(part).below; }

    [[nodiscard]] std::string result() const {
        const std::string_view usualEnding = endingAt(text_.find_first_of("\r\n"));
        std::string result;
        std::size_t done = 0;
        for (const auto& [start, change] : changes_) {
            result += text_.substr(done, start - done);
            const std::string_view ending = endingAt(change.end);
            for (const Lines* const lines : {&change.above, &change.content, &change.below}) {
                for (const std::string& line : *lines) (result += line) += ending.empty() ? usualEnding : ending;
            }
            done = change.end + ending.size();
            // A file without a final line ending stays so.
            if (ending.empty() && result.ends_with(usualEnding)) result.resize(result.size() - usualEnding.size());
        }
        return result += text_.substr(done);
    }

private:
    struct Change {
        std::size_t end = 0;
        Lines above;
        Lines content;
        Lines below;
    };

    /// Empty for a last line without one.
    [[nodiscard]] std::string_view endingAt(std::size_t offset) const {
        if (offset == std::string_view::npos) return "\n";
        return text_.substr(offset, text_.substr(offset).starts_with("\r\n") ? 2 : 1);
    }

    [[nodiscard]] std::string_view lineOf(Snippet part) const {
        const auto offset = static_cast<std::size_t>(part.text.data() - text_.data());
        const std::size_t start = text_.substr(0, offset).find_last_of("\r\n") + 1;
        return text_.substr(start, text_.find_first_of("\r\n", offset) - start);
    }

    Change& changeAt(Snippet part) {
        const std::string_view line = lineOf(part);
        const auto start = static_cast<std::size_t>(line.data() - text_.data());
        return changes_.try_emplace(start, Change{start + line.size(), {}, {std::string(line)}, {}}).first->second;
    }

    std::string_view text_;
    std::map<std::size_t, Change> changes_;
};

/// Whose a note is, and whether it is a title, depends on the lines round it. So there is more than one way to
/// write an edit, and the plainest that reads back right is taken.
struct Style {
    /// New and removed notes get a comment block, so that no line is left alone to be taken for a title.
    bool addsBlocks = false;
    /// The title goes in a `Title:` line below the board, and not on a line of its own.
    bool movesTitle = false;
    /// A key that is removed is written with no value. An empty `Author:` sets aside the file's author.
    bool keepsEmptyKeys = false;
};

constexpr std::array<Style, 8> kStyles{{{false, false, false},
                                        {false, true, false},
                                        {true, false, false},
                                        {true, true, false},
                                        {false, false, true},
                                        {true, false, true},
                                        {false, true, true},
                                        {true, true, true}}};

bool isSameRemark(const Comment& one, const Comment& other) {
    return trim(one.text) == trim(other.text);
}

class Rewriter {
public:
    Rewriter(std::string_view text, const BoardLayout& board, Style style)
        : patch_(text), board_(board), roles_(rolesOf(board)), style_(style) {}

    std::string rewrite(const Level& old, const Level& edited) {
        if (writeBoard(old, ' ') != writeBoard(edited, ' ')) setRows(collectionRows(edited));
        for (const FieldName& field : kFields) {
            const std::string_view value = edited.property(field.inLevel);
            if (value != old.property(field.inLevel)) setKey(field, std::string(value));
        }
        setComments(old.comments(), edited.comments());
        addNewNotes();
        return patch_.result();
    }

private:
    /// In the board's own floor mark, indentation and raggedness.
    void setRows(Lines rows) {
        const std::vector<Snippet>& old = board_.rows;
        const auto uses = [&](char mark) {
            return std::ranges::any_of(
                old, [mark](const Snippet& row) { return row.text.contains('#') && row.text.contains(mark); });
        };
        const char floor = uses('_') ? '_' : uses('-') ? '-' : ' ';
        const bool isPadded = floor != ' ' && std::ranges::all_of(old, [&](const Snippet& row) {
                                  return row.text.size() == old.front().text.size();
                              });
        const std::size_t width = std::ranges::max_element(rows, {}, &std::string::size)->size();
        for (std::string& row : rows) {
            if (isPadded) row.resize(width, ' ');
            std::ranges::replace(row, ' ', floor);
            row.insert(0, marginOf(old));
        }
        for (std::size_t y = 0; y < std::max(old.size(), rows.size()); ++y) {
            if (y >= old.size()) {
                patch_.below(old.back()).push_back(rows[y]);
            } else {
                patch_.replace(old[y], y < rows.size() ? std::optional(rows[y]) : std::nullopt);
            }
        }
    }

    void setKey(const FieldName& field, const std::string& value) {
        const std::string line = std::string(trim(fmt::format("{}: {}", field.inCollection, value)));
        bool isWritten = false;
        for (const auto& [name, note] : roles_.keys) {
            if (name != field.inLevel) continue;
            if (value.empty() ? !style_.keepsEmptyKeys : note->isText() && style_.movesTitle) {
                remove(*note);
            } else {
                const bool isWholeLine = value.empty() || note->value.empty();
                patch_.replace(isWholeLine ? note->line : note->value, isWholeLine ? line : value);
                isWritten = true;
            }
        }
        if (isWritten || (value.empty() && !style_.keepsEmptyKeys)) return;
        if (field.inLevel != key::kTitle || style_.movesTitle || !canBeTitleLine(value)) {
            newNotes_.push_back(line);
            return;
        }
        Lines& above = patch_.above(board_.rows.front());
        if (!patch_.followsBlank(board_.rows.front())) above.emplace_back();
        above.insert(above.end(), {value, ""});
    }

    void remove(const Note& note) {
        patch_.replace(note.line, std::nullopt);
        if (style_.addsBlocks && note.kind != Note::Kind::Remark) addEmptyBlock(patch_.above(note.line));
    }

    static void addEmptyBlock(Lines& lines) { lines.insert(lines.end(), kEmptyBlock.begin(), kEmptyBlock.end()); }

    /// Lines stay wherever the edited comments still have them in order.
    void setComments(std::span<const Comment> old, std::span<const Comment> edited) {
        const Note* previous = nullptr;
        for (std::size_t index = 0; index < old.size(); ++index) {
            const Note& note = *roles_.comments[index];
            const auto kept = std::ranges::find_if(
                edited, [&](const Comment& comment) { return isSameRemark(comment, old[index]); });
            if (kept == edited.end()) {
                remove(note);
            } else {
                const Note& neighbour = previous == nullptr ? note : *previous;
                addComments({edited.begin(), kept}, neighbour,
                            previous == nullptr ? patch_.above(note.line) : patch_.below(previous->line));
                edited = {kept + 1, edited.end()};
            }
            previous = &note;
        }
        if (previous != nullptr && isBelowBoard(*previous)) {
            addComments(edited, *previous, patch_.below(previous->line));
        } else {
            addComments(edited, {}, newNotes_);
        }
    }

    /// `neighbour` may be in a block already.
    void addComments(std::span<const Comment> comments, const Note& neighbour, Lines& lines) const {
        const bool isBlock = style_.addsBlocks && !comments.empty() && neighbour.kind != Note::Kind::Remark;
        if (isBlock) lines.emplace_back(kEmptyBlock.front());
        for (const Comment& comment : comments) lines.push_back(";" + comment.text);
        if (isBlock) lines.emplace_back(kEmptyBlock.back());
    }

    [[nodiscard]] bool isBelowBoard(const Note& note) const {
        return note.line.where.line > board_.rows.back().where.line;
    }

    /// Under the board, after the keys that are there.
    void addNewNotes() {
        if (newNotes_.empty()) return;
        if (style_.addsBlocks && newNotes_.size() == 1) addEmptyBlock(newNotes_);
        if (board_.touchesNextTitle) newNotes_.emplace_back();
        Snippet last = board_.rows.back();
        const int end = board_.notes.empty() ? 0 : board_.notes.back().line.where.line;
        for (const auto& [name, note] : roles_.keys) {
            if (note->line.where.line > last.where.line && note->line.where.line <= end) last = note->line;
        }
        std::ranges::move(newNotes_, std::back_inserter(patch_.below(last)));
    }

    LinePatch patch_;
    const BoardLayout& board_;
    NoteRoles roles_;
    Style style_;
    Lines newNotes_;
};

bool readsAs(const Level& read, const Level& edited) {
    const auto rowsOf = [](const Level& level) {
        return attempt([&] { return collectionRows(level); }).value_or(Lines());
    };
    const auto isSameKey = [&](const FieldName& field) {
        return read.property(field.inLevel) == edited.property(field.inLevel);
    };
    return (writeBoard(read, ' ') == writeBoard(edited, ' ') || rowsOf(read) == collectionRows(edited)) &&
           std::ranges::all_of(kFields, isSameKey) &&
           std::ranges::equal(read.comments(), edited.comments(), isSameRemark);
}

bool holdsOnlyTheEdit(std::string_view text, std::span<const CollectedLevel> old, std::size_t index,
                      const Level& edited) {
    const auto levels = readCollection(edited.game(), text);
    if (!levels || levels->size() != old.size()) return false;
    for (std::size_t at = 0; at < old.size(); ++at) {
        const Result<Level>& level = (*levels)[at].level;
        if (level.has_value() != old[at].level.has_value()) return false;
        if (level && !(at == index ? readsAs(*level, edited) : *level == *old[at].level)) return false;
    }
    return true;
}

int misleadingLinesIn(std::span<const BoardLayout> boards) {
    int count = 0;
    for (const BoardLayout& board : boards) count += board.misleadingLines;
    return count;
}

std::string replace(std::string_view text, std::size_t index, const Level& edited) {
    const auto old = readCollection(edited.game(), text);
    if (!old || index >= old->size() || !(*old)[index].level) reject({}, "the collection has no such level");
    requireSokoban(edited);
    for (const Property& property : edited.properties()) {
        if (std::ranges::find(kFields, property.key, &FieldName::inLevel) == kFields.end())
            reject({}, fmt::format("this format has no place for the key {}", quote(property.key)));
    }
    const std::vector<BoardLayout> boards = layOutCollection(text);
    for (const Style style : kStyles) {
        std::string result = Rewriter(text, boards[index], style).rewrite(*(*old)[index].level, edited);
        if (misleadingLinesIn(layOutCollection(result)) <= misleadingLinesIn(boards) &&
            holdsOnlyTheEdit(result, *old, index, edited))
            return result;
    }
    reject({}, "in this format the edit would be misread, or would change the notes of another level");
}

}  // namespace

Result<std::string> replaceInCollection(std::string_view text, std::size_t index, const Level& edited) {
    return attempt([&] { return replace(text, index, edited); });
}

}  // namespace tileproof::sokoban
