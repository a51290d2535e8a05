#include "core/games/sokoban/collection_layout.h"

#include <algorithm>
#include <optional>
#include <span>

#include "core/games/sokoban/notation.h"

namespace tileproof::sokoban {
namespace {

constexpr std::string_view kNoBreakSpace = "\u00a0";
constexpr std::string_view kRunMarks = "0123456789()|";

bool consistsOf(std::string_view text, std::string_view some, std::string_view more = {}) {
    return std::ranges::all_of(text, [&](char mark) { return some.contains(mark) || more.contains(mark); });
}

/// Whether a line is a row of a board wherever it stands.
bool isBoardRow(std::string_view line) {
    static const std::string kMarks = std::string(kSquareMarks) + '\t';
    static const std::string kFiller = std::string(kRunMarks) + " \t-_";
    if (!line.contains('#')) return false;
    if (line.contains(kNoBreakSpace)) return isBoardRow(withPlainSpaces(line));
    if (!consistsOf(line, kMarks, kRunMarks)) return false;
    // A closed board's row starts and ends with a wall, or with a box on a goal that serves as one.
    const char first = line[line.find_first_not_of(kFiller)];
    const char last = trim(line).back();
    return (last < '0' || last > '9') && (std::string_view("#*B").contains(first) || consistsOf(line, "#@+$*. -_"));
}

/// Between two rows, this is a row too: one of bare floor, or one with a typing mistake for the reader to report.
bool couldBeInnerRow(std::string_view line) {
    if (line.empty()) return false;
    const std::size_t first = line.find_first_not_of("-_");
    if (first != std::string_view::npos && line[first] == '#' && line.rfind('#') > first) return true;
    return consistsOf(line, kSquareMarks);
}

/// Above or below a row, this is the board's outer row with a typing mistake.
bool isMistypedRow(std::string_view line) {
    const auto isForeign = [](char byte) { return startsCharacter(byte) && !kSquareMarks.contains(byte); };
    return line.starts_with('#') && line.ends_with('#') && std::ranges::count_if(line, isForeign) == 1;
}

bool isSavedMoves(std::string_view line) {
    const std::string text = lowered(line);
    return text.starts_with("solution") || text.starts_with("best solution") || text.starts_with("snapshot") ||
           (consistsOf(text, "lurd[]*", kRunMarks) && text.find_first_of("lurd") != std::string::npos);
}

Note readNote(Snippet line) {
    const std::size_t colon = line.text.find(':');
    if (line.text.starts_with("::")) return {Note::Sort::Remark, line};
    const Snippet content = line.part(std::min(line.text.find_first_not_of("; \t"), line.text.size()));
    if (isSavedMoves(content.text)) return {Note::Sort::Solution, line};
    if (colon != std::string_view::npos) {
        const std::string_view key = trim(content.text.substr(0, content.text.find(':')));
        if (!key.empty() && consistsOf(lowered(key), "abcdefghijklmnopqrstuvwxyz-_")) {
            return {Note::Sort::Field, line, key, line.part(colon + 1).trimmed()};
        }
    }
    return {Note::Sort::Text, line, {}, content};
}

/// The lines between two boards, in paragraphs. One is empty only if the gap starts or ends with a blank line.
struct Gap {
    std::vector<std::vector<Note>> paragraphs{1};

    void add(const Note& note) { paragraphs.back().push_back(note); }
    void addBlank() {
        if (paragraphs.size() == 1 || !paragraphs.back().empty()) paragraphs.emplace_back();
    }

    template <class Predicate>
    [[nodiscard]] bool has(Predicate matches) const {
        return std::ranges::any_of(paragraphs,
                                   [&](const auto& notes) { return std::ranges::any_of(notes, matches); });
    }
};

/// Without the byte-order marks of files that were joined end to end, or the Ctrl-Z that ends a DOS file.
std::vector<Snippet> linesOf(std::string_view text) {
    constexpr std::string_view kByteOrderMark = "\ufeff";
    std::vector<Snippet> lines = splitLines(text.substr(0, text.find_last_not_of('\x1a') + 1));
    for (Snippet& line : lines) {
        if (line.text.starts_with(kByteOrderMark)) line = line.part(kByteOrderMark.size());
    }
    return lines;
}

class Scanner {
public:
    explicit Scanner(std::string_view text) : lines_(linesOf(text)) {
        for (std::size_t index = 0; index < lines_.size(); ++index) {
            if (lowered(trim(lines_[index].text)).starts_with("comment-end")) commentEnds_.push_back(index);
        }
        while (next_ < lines_.size()) {
            if (!scanCommentBlock() && !scanBoard()) scanNote();
        }
    }

    std::vector<BoardLayout> boards;
    /// One more than the boards.
    std::vector<Gap> gaps{1};

private:
    [[nodiscard]] std::string_view trimmedAt(std::size_t index) const { return trim(lines_[index].text); }

    /// A `Comment:` with no `Comment-End:` before the next `Comment:` is one line long.
    bool scanCommentBlock() {
        const auto opensBlock = [&](std::size_t index) {
            return lowered(trimmedAt(index).substr(0, 8)) == "comment:";
        };
        if (!opensBlock(next_)) return false;
        const auto end = std::ranges::upper_bound(commentEnds_, next_);
        if (end == commentEnds_.end()) return false;
        for (std::size_t index = next_ + 1; index < *end; ++index) {
            if (opensBlock(index)) return false;
        }
        if (const Snippet rest = lines_[next_].trimmed().part(8).trimmed(); !rest.empty()) {
            gaps.back().add({Note::Sort::Remark, rest});
        }
        while (++next_ < *end) gaps.back().add({Note::Sort::Remark, lines_[next_]});
        ++next_;
        return true;
    }

    bool scanBoard() {
        const std::size_t first = next_ + (isMistypedRow(trimmedAt(next_)) ? 1 : 0);
        if (!isBoardRow(lines_[next_].text) && (first == lines_.size() || !isBoardRow(lines_[first].text)))
            return false;
        std::size_t end = next_ + 1;
        for (std::size_t index = end; index < lines_.size(); ++index) {
            if (isBoardRow(lines_[index].text) || isMistypedRow(trimmedAt(index))) {
                end = index + 1;
            } else if (!couldBeInnerRow(trimmedAt(index))) {
                break;
            }
        }
        const std::span rows = std::span(lines_).subspan(next_, end - next_);
        // A line or two of hashes with no player is a ruler.
        const auto hasPlayer = [](const Snippet& row) {
            return row.text.find_first_of("@+pP") != std::string_view::npos;
        };
        if (rows.size() < 3 && std::ranges::none_of(rows, hasPlayer)) {
            for (const Snippet& row : rows) gaps.back().add({Note::Sort::Remark, row});
        } else {
            boards.push_back({{rows.begin(), rows.end()}});
            gaps.emplace_back();
        }
        next_ = end;
        return true;
    }

    void scanNote() {
        if (const Snippet line = lines_[next_++].trimmed(); line.empty()) {
            gaps.back().addBlank();
        } else {
            gaps.back().add(readNote(line));
        }
    }

    std::vector<Snippet> lines_;
    std::vector<std::size_t> commentEnds_;
    std::size_t next_ = 0;
};

/// How many of a gap's paragraphs belong to the board above it. Text goes with the board that it touches, and
/// otherwise follows the file's habit.
std::size_t paragraphsOfPrevious(const Gap& gap, bool notesFollowBoards, bool titleFieldsLead) {
    const auto& paragraphs = gap.paragraphs;
    if (titleFieldsLead) {
        const auto titled = std::ranges::find_if(
            paragraphs, [](const auto& notes) { return std::ranges::any_of(notes, isTitleField); });
        if (titled != paragraphs.end()) return titled - paragraphs.begin();
    }
    const bool touchesNext = !paragraphs.back().empty();
    const std::size_t last = paragraphs.size() - (touchesNext || paragraphs.size() == 1 ? 1 : 2);
    const bool touchesPrevious = last == 0;
    const bool isPrevious = touchesNext != touchesPrevious ? touchesPrevious : notesFollowBoards;
    const bool isSolution = !paragraphs[last].empty() && paragraphs[last].back().sort == Note::Sort::Solution;
    return isPrevious || isSolution ? paragraphs.size() : last;
}

}  // namespace

std::string withPlainSpaces(std::string_view row) {
    std::string plain;
    for (std::size_t at = row.find(kNoBreakSpace); at != std::string_view::npos; at = row.find(kNoBreakSpace)) {
        (plain += row.substr(0, at)) += ' ';
        row.remove_prefix(at + kNoBreakSpace.size());
    }
    return plain += row;
}

bool isTitleField(const Note& note) {
    return note.hasKey("title");
}

bool isText(const Note& note) {
    return note.sort == Note::Sort::Text && !note.value.empty();
}

std::vector<BoardLayout> layOutCollection(std::string_view text) {
    Scanner scanner(text);
    auto& boards = scanner.boards;
    const Gap& head = scanner.gaps.front();
    const Gap& tail = scanner.gaps.back();
    const bool titleFieldsLead = head.has(isTitleField) && !tail.has(isTitleField);
    const bool notesFollowBoards =
        tail.has(isTitleField) || (tail.has(isText) && !head.has(isText) && !titleFieldsLead);

    for (std::size_t index = 0; index < scanner.gaps.size() && !boards.empty(); ++index) {
        auto& paragraphs = scanner.gaps[index].paragraphs;
        std::size_t split = index == 0 ? 0 : paragraphs.size();
        if (index > 0 && index < boards.size())
            split = paragraphsOfPrevious(scanner.gaps[index], notesFollowBoards, titleFieldsLead);
        for (std::size_t at = 0; at < paragraphs.size(); ++at) {
            auto& notes = at < split ? boards[index - 1].after : boards[index].before;
            notes.insert(notes.end(), paragraphs[at].begin(), paragraphs[at].end());
        }
    }
    // Where the other boards are titled from below, the text above the first is a preface.
    if (boards.size() > 1 && std::ranges::none_of(boards.back().before, isText) &&
        std::ranges::any_of(boards.back().after, isText)) {
        for (Note& note : boards.front().before) note.sort = isText(note) ? Note::Sort::Remark : note.sort;
    }
    return std::move(boards);
}

}  // namespace tileproof::sokoban
