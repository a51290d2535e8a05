#include "core/games/sokoban/collection_layout.h"

#include <algorithm>

namespace tileproof::sokoban {
namespace {

using Notes = std::span<const Note>;

bool hasTitleField(Notes notes) {
    return std::ranges::any_of(notes, &Note::isTitleField);
}

bool isCommentLine(const Note& note) {
    return note.line.text.starts_with(';');
}

/// "44" or "Level 44".
bool isLevelNumber(const Note& note) {
    const std::string text = lowered(note.value.text);
    return note.isText() && parseNumber(trim(std::string_view(text).substr(text.starts_with("level") ? 5 : 0)));
}

Notes beforeMoves(Notes notes) {
    return {notes.begin(), std::ranges::find_if(notes, &Note::isMoves)};
}

/// The lines after the last blank line or moves.
Notes lastParagraph(Notes notes) {
    std::size_t first = notes.size();
    while (first > 0 && !notes[first - 1].isMoves()) {
        if (notes[--first].followsBlank) break;
    }
    return notes.subspan(first);
}

/// Of a gap's lines, those that are the notes of the board above: all before the first saved game's title.
Notes notesOfBoard(Notes lines) {
    const Notes notes = beforeMoves(lines);
    const bool hasSavedTitle = notes.size() < lines.size() && !notes.empty() && notes.back().isText();
    return notes.first(notes.size() - (hasSavedTitle ? 1 : 0));
}

/// Decides, for each gap, whether its last paragraph is the heading of the board below it.
class HeadingFinder {
public:
    explicit HeadingFinder(std::span<const Gap> gaps)
        : gaps_(gaps), isHeading_(gaps.size()), couldBeTitleBelow_(gaps.size()) {
        const std::size_t boards = gaps.size() - 1;
        // Whether a board has a title below it depends on the next gap, so these go from the end.
        for (std::size_t gap = boards - 1; gap > 0; --gap) {
            isHeading_[gap] = isHeadingWithTitleField(gap);
            couldBeTitleBelow_[gap] = isLikeNextTitleBelow(gap);
        }
        if (hasTitleFieldAboveEveryBoard()) std::fill_n(isHeading_.begin(), boards, true);
        isHeading_[0] = isHeading_[0] || isFirstHeading();
        for (std::size_t gap = 1; gap < boards; ++gap) isHeading_[gap] = isHeading_[gap] || isHeadingOfText(gap);
    }

    [[nodiscard]] Notes heading(std::size_t gap) const { return isHeading_[gap] ? paragraph(gap) : Notes(); }
    /// What is left for the file, or for the board above.
    [[nodiscard]] Notes rest(std::size_t gap) const {
        return Notes(gaps_[gap].notes).first(gaps_[gap].notes.size() - heading(gap).size());
    }

private:
    [[nodiscard]] Notes paragraph(std::size_t gap) const { return lastParagraph(gaps_[gap].notes); }
    [[nodiscard]] Notes notesBelow(std::size_t board) const { return notesOfBoard(rest(board + 1)); }
    [[nodiscard]] bool isOnlyBoard() const { return gaps_.size() == 2; }

    // These are for a gap that has a last paragraph.
    [[nodiscard]] bool touchesAbove(std::size_t gap) const { return gap > 0 && !paragraph(gap)[0].followsBlank; }
    [[nodiscard]] bool touchesBelow(std::size_t gap) const { return !gaps_[gap].endsWithBlank; }
    [[nodiscard]] bool touchesOnlyAbove(std::size_t gap) const { return touchesAbove(gap) && !touchesBelow(gap); }
    [[nodiscard]] bool touchesOnlyBelow(std::size_t gap) const { return touchesBelow(gap) && !touchesAbove(gap); }

    /// `Title:` belongs to the board that it touches. Between two, a lone one is a title line, as the rule says.
    [[nodiscard]] bool isHeadingWithTitleField(std::size_t gap) const {
        if (!hasTitleField(paragraph(gap)) || touchesOnlyAbove(gap) || hasTitleField(notesBelow(gap))) return false;
        return paragraph(gap).size() == 1 || touchesOnlyBelow(gap);
    }

    /// By the rule the last board would have no title, and each other would have the title of the next.
    [[nodiscard]] bool hasTitleFieldAboveEveryBoard() const {
        for (std::size_t gap = 0; gap + 1 < gaps_.size(); ++gap) {
            if (!hasTitleField(paragraph(gap)) || touchesOnlyAbove(gap)) return false;
        }
        return !hasTitleField(gaps_.back().notes);
    }

    /// Whether a gap's only line is written as the title under the next board is.
    [[nodiscard]] bool isLikeNextTitleBelow(std::size_t gap) const {
        const Note* const line = titleBelow(gaps_[gap].notes);
        const Notes next = notesBelow(gap);
        if (line == nullptr || gaps_[gap].notes.size() > 1) return false;
        if (hasTitleField(next)) return touchesOnlyAbove(gap);
        const Note* const other = titleBelow(next);
        const bool isLastLine = gap + 2 < gaps_.size() && gaps_[gap + 1].notes.size() == 1;
        return other != nullptr && (!isLastLine || couldBeTitleBelow_[gap + 1] || touchesOnlyAbove(gap + 1)) &&
               other->followsBlank == line->followsBlank && isCommentLine(*other) == isCommentLine(*line);
    }

    /// A title and then more about the level, as in "; 44" and "'Duh!'", or "Pear" and "Hint: go left".
    [[nodiscard]] bool isLongHeading(std::size_t gap) const {
        const Notes lines = paragraph(gap);
        if (lines.size() < 2 || !lines[0].isText() || touchesOnlyAbove(gap) || hasTitleField(lines)) return false;
        return touchesOnlyBelow(gap) || isLevelNumber(lines[0]) ||
               std::ranges::none_of(lines.subspan(1), &std::string_view::empty, &Note::key);
    }

    /// The file's notes stand here too, so anything but a plain title line must be like the second board's heading.
    [[nodiscard]] bool isFirstHeading() const {
        const Notes lines = paragraph(0);
        if (hasTitleField(lines)) {
            const bool isLikeSecond = !isOnlyBoard() && hasTitleField(heading(1));
            return !hasTitleField(notesBelow(0)) && isLikeSecond && (lines.size() == 1 || touchesBelow(0));
        }
        if (lines.size() == 1) {
            const bool isPreface = couldBeTitleBelow_[1] && touchesOnlyAbove(1) && !touchesBelow(0);
            return lines[0].isText() && (!isPreface || isLevelNumber(lines[0]));
        }
        if (!isLongHeading(0)) return false;
        return isLevelNumber(lines[0]) || (!isOnlyBoard() && isLongHeading(1)) ||
               (!lines[1].key.empty() && lines[1].key != key::kAuthor);
    }

    [[nodiscard]] bool isHeadingOfText(std::size_t gap) const {
        const Notes lines = paragraph(gap);
        const bool aboveHasHeading = isHeading_[gap - 1];
        if (lines.size() != 1) return aboveHasHeading && isLongHeading(gap);
        if (!lines[0].isText()) return false;
        const auto repeatsIt = [&](const Note& note) {
            return note.isTitleField() && note.value.text == lines[0].value.text;
        };
        if (gaps_[gap].notes.size() > 1 || std::ranges::any_of(notesBelow(gap), repeatsIt)) return true;
        // The gap's only line is the title of the board above, if that has none and the line is placed like one.
        return aboveHasHeading || (!couldBeTitleBelow_[gap] && !touchesOnlyAbove(gap));
    }

    std::span<const Gap> gaps_;
    std::vector<bool> isHeading_;
    std::vector<bool> couldBeTitleBelow_;
};

/// Gives a board the lines between it and the next board's heading.
void addLinesBelow(BoardLayout& board, Notes lines) {
    const Notes notes = notesOfBoard(lines);
    board.notes.assign(notes.begin(), notes.end());
    board.savedGames.assign(lines.begin() + std::ssize(notes), lines.end());
    const bool isAboveMoves = notes.size() < lines.size() && lines[notes.size()].isMoves();
    if (isAboveMoves && lastParagraph(notes).size() == 1) ++board.misleadingLines;
}

}  // namespace

const Note* titleBelow(std::span<const Note> notes) {
    if (notes.empty() || !notes[0].isText()) return nullptr;
    if (isCommentLine(notes[0])) return notes.data();
    const bool startsProse = notes.size() > 1 && notes[1].isText() && !notes[1].followsBlank;
    return notes[0].followsBlank || startsProse ? nullptr : notes.data();
}

std::vector<BoardLayout> layOutCollection(std::string_view text) {
    CollectionLines lines = scanCollection(text);
    if (lines.boards.empty()) return {};
    const HeadingFinder finder(lines.gaps);
    std::vector<BoardLayout> boards(lines.boards.size());
    std::optional<Snippet> fileAuthor;
    for (const Note& note : finder.rest(0)) {
        if (note.key == key::kAuthor && !fileAuthor && !note.value.empty()) fileAuthor = note.value;
        // A hint or a solution can only be about one level.
        if (!note.key.empty() && note.key != key::kAuthor && !note.isTitleField())
            boards[0].heading.push_back(note);
    }
    for (std::size_t index = 0; index < boards.size(); ++index) {
        BoardLayout& board = boards[index];
        static_cast<BoardRows&>(board) = std::move(lines.boards[index]);
        board.fileAuthor = fileAuthor;
        std::ranges::copy(finder.heading(index), std::back_inserter(board.heading));
        if (finder.heading(index).empty() && lastParagraph(lines.gaps[index].notes).size() == 1)
            ++board.misleadingLines;
        addLinesBelow(board, finder.rest(index + 1));
        const std::vector<Note>& below = lines.gaps[index + 1].notes;
        board.touchesNextTitle = board.notes.empty() && !below.empty() && !below[0].followsBlank;
    }
    return boards;
}

}  // namespace tileproof::sokoban
