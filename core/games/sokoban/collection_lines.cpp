#include "core/games/sokoban/collection_lines.h"

#include <algorithm>
#include <set>
#include <span>

#include "core/games/sokoban/notation.h"

namespace tileproof::sokoban {
namespace {

using Rows = std::span<const Snippet>;

constexpr std::string_view kNoBreakSpace = "\u00a0";
constexpr std::string_view kRunMarks = "0123456789()|";
constexpr std::string_view kPlayerMarks = "@+pP";
constexpr std::string_view kPieceMarks = "@+$*.pPbB";

/// Besides `kFields`. Any other line with a colon, such as `Level: 1`, is text.
constexpr std::array<std::string_view, 26> kOtherKeys{
    "authors", "boxorder",    "collection", "comment", "comment-end", "comments",  "copyright",
    "date",    "description", "difficulty", "e-mail",  "email",       "goalorder", "homepage",
    "http",    "https",       "moves",      "note",    "notes",       "optimizer", "pushes",
    "set",     "solver",      "time",       "url",     "website"};

bool consistsOf(std::string_view text, std::string_view some, std::string_view more = {}) {
    return std::ranges::all_of(text, [&](char mark) { return some.contains(mark) || more.contains(mark); });
}

bool hasAnyOf(Rows rows, std::string_view marks) {
    return std::ranges::any_of(
        rows, [marks](const Snippet& row) { return row.text.find_first_of(marks) != std::string_view::npos; });
}

bool isDigit(char mark) {
    return mark >= '0' && mark <= '9';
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
    // "#1" is a title, and "5#|#@$.#|5" a board that is cut off.
    const bool isNumber = isDigit(trim(line).back()) && !line.contains('|');
    return !isNumber && (std::string_view("#*B").contains(first) || consistsOf(line, "#@+$*. -_"));
}

/// Between two rows, this is a row too: one of bare floor, or one with a typing mistake for the reader to report.
bool couldBeInnerRow(std::string_view line) {
    if (line.empty()) return false;
    const std::size_t first = line.find_first_not_of("-_");
    if (first != std::string_view::npos && line[first] == '#' && line.rfind('#') > first) return true;
    // "B" is a title, though it could be a box.
    return consistsOf(line, kSquareMarks) && !consistsOf(line, "pPbB");
}

/// Above or below a row, this is the board's outer row with a typing mistake.
bool isMistypedRow(std::string_view line) {
    const auto isForeign = [](char byte) { return startsCharacter(byte) && !kSquareMarks.contains(byte); };
    return line.starts_with('#') && line.ends_with('#') && std::ranges::count_if(line, isForeign) == 1;
}

bool isSolid(const Snippet& row) {
    return trim(row.text).size() >= 3 && consistsOf(trim(row.text), "#");
}

bool isRuler(std::string_view text) {
    return text.empty() || (text.size() >= 3 && consistsOf(text, "-=_*#~+.:;/\\<>| \t"));
}

bool isMoves(std::string_view text) {
    // "L1" is a title. Only a long line of moves is broken after a count.
    constexpr std::size_t kLongLine = 20;
    return consistsOf(text, "lurdLURD[]{}* \t", kRunMarks) &&
           text.find_first_of("lurdLURD") != std::string_view::npos &&
           (!isDigit(text.back()) || text.size() >= kLongLine);
}

Snippet withoutSemicolons(Snippet line) {
    return line.part(std::min(line.text.find_first_not_of("; \t"), line.text.size()));
}

/// `line` is trimmed.
Note readNote(Snippet line) {
    if (isMoves(line.text)) return {.kind = Note::Kind::Moves, .line = line};
    const Snippet content = withoutSemicolons(line);
    // "; Dull" is a title, but a solution may stand behind a semicolon too.
    constexpr std::size_t kLongestWord = 8;
    if (content.text.size() > kLongestWord && isMoves(content.text))
        return {.kind = Note::Kind::Remark, .line = line};
    if (const std::size_t colon = content.text.find(':'); colon != std::string_view::npos) {
        const std::string name = lowered(trim(content.text.substr(0, colon)));
        const Note note{.kind = Note::Kind::Field, .line = line, .value = content.part(colon + 1).trimmed()};
        for (const FieldName& field : kFields) {
            if (name == lowered(field.inCollection)) return {note.kind, false, line, note.value, field.inLevel};
        }
        const bool isSolution = name.contains("solution") && (note.value.empty() || isMoves(note.value.text));
        if (isSolution || name.starts_with("date ") || std::ranges::find(kOtherKeys, name) != kOtherKeys.end())
            return note;
    }
    return {.line = line, .value = content};
}

/// Without the byte-order marks of files that were joined end to end, or the Ctrl-Z that ends a DOS file.
std::vector<Snippet> linesOf(std::string_view text) {
    constexpr std::string_view kByteOrderMark = "\ufeff";
    std::vector<Snippet> lines = splitLines(text.substr(0, text.find_last_not_of('\x1a') + 1));
    for (Snippet& line : lines) {
        if (line.text.starts_with(kByteOrderMark)) line = line.part(kByteOrderMark.size());
    }
    while (!lines.empty() && trim(lines.back().text).empty()) lines.pop_back();
    return lines;
}

class Scanner {
public:
    explicit Scanner(std::string_view text)
        : lines_(linesOf(text)), endsMidLine_(!text.ends_with('\n') && !text.ends_with('\r')) {
        for (std::size_t index = 0; index < lines_.size(); ++index) {
            if (lowered(trimmedAt(index)).starts_with("comment-end")) commentEnds_.push_back(index);
        }
    }

    CollectionLines scan() {
        while (next_ < lines_.size()) {
            if (!scanCommentBlock() && !scanBanner() && !scanBoard() && !scanStartOfRow()) scanNote();
        }
        return std::move(found_);
    }

private:
    [[nodiscard]] std::string_view trimmedAt(std::size_t index) const { return trim(lines_[index].text); }
    [[nodiscard]] bool opensBlock(std::size_t index) const {
        return lowered(trimmedAt(index).substr(0, 8)) == "comment:";
    }

    void add(Note note) {
        note.followsBlank = std::exchange(found_.gaps.back().endsWithBlank, false);
        found_.gaps.back().notes.push_back(note);
    }
    void addBlank() { found_.gaps.back().endsWithBlank = true; }
    void addBoard(Rows rows, bool isCutOff) {
        found_.boards.push_back({{rows.begin(), rows.end()}, isCutOff});
        found_.gaps.emplace_back();
    }

    /// A `Comment:` with no `Comment-End:` before the next `Comment:` is one line long.
    bool scanCommentBlock() {
        if (!opensBlock(next_)) return false;
        const auto end = std::ranges::upper_bound(commentEnds_, next_);
        if (end == commentEnds_.end()) return false;
        for (std::size_t index = next_ + 1; index < *end; ++index) {
            if (opensBlock(index)) return false;
        }
        add({.kind = Note::Kind::Bracket, .line = lines_[next_]});
        if (const Snippet rest = lines_[next_].trimmed().part(8).trimmed(); !rest.empty())
            add({.kind = Note::Kind::Remark, .line = rest});
        while (++next_ < *end) add({.kind = Note::Kind::Remark, .line = lines_[next_]});
        add({.kind = Note::Kind::Bracket, .line = lines_[next_++]});
        return true;
    }

    /// Words in a frame of hashes. A board with a few typing mistakes has more pieces than that.
    bool scanBanner() {
        if (!isSolid(lines_[next_])) return false;
        std::ptrdiff_t letters = 0;
        std::ptrdiff_t pieces = 0;
        std::size_t last = next_ + 1;
        for (; last < lines_.size() && trimmedAt(last).starts_with('#') && !isSolid(lines_[last]); ++last) {
            const std::string_view row = trimmedAt(last);
            pieces += std::ranges::count_if(row, [](char mark) { return std::string_view("@+$.").contains(mark); });
            if (!isBoardRow(row))
                letters += std::ranges::count_if(row, [](char mark) { return !kSquareMarks.contains(mark); });
        }
        if (last == lines_.size() || !isSolid(lines_[last]) || letters < 2 || letters <= 3 * pieces) return false;
        addBlank();
        while (++next_ < last) add({.kind = Note::Kind::Remark, .line = lines_[next_]});
        addBlank();
        ++next_;
        return true;
    }

    /// Whether rows of a board's marks are a ruler or an empty banner. `end` is the line after them.
    [[nodiscard]] bool isDecoration(Rows rows, std::size_t end) const {
        if (hasAnyOf(rows, kPlayerMarks)) return false;
        const bool endsFile = end == lines_.size();
        if (rows.size() < 3) {
            if (rows.size() == 2 && !std::ranges::all_of(rows, isSolid)) return false;
            return !endsFile || rulers_.contains(trim(rows.front().text));
        }
        const auto width = [](const Snippet& row) { return trim(row.text).size(); };
        if (hasAnyOf(rows, kPieceMarks) || width(std::ranges::max(rows, {}, width)) <= 3 * rows.size())
            return false;
        if (endsFile) return isSolid(rows.front()) && trim(rows.front().text) == trim(rows.back().text);
        // An unfinished level may be nothing but walls, and is known by its notes.
        return !opensBlock(end) && readNote(lines_[end].trimmed()).key.empty();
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
        const Rows rows = Rows(lines_).subspan(next_, end - next_);
        if (isDecoration(rows, end)) {
            rulers_.insert(trim(rows.front().text));
            addBlank();
        } else {
            addBoard(rows, end == lines_.size() && rows.size() < 3 && !hasAnyOf(rows, kPlayerMarks));
        }
        next_ = end;
        return true;
    }

    /// A file that is cut off before a board's first wall ends in floor or a count, as the board above writes them.
    bool scanStartOfRow() {
        if (next_ + 1 < lines_.size() || !endsMidLine_ || found_.boards.empty()) return false;
        const Gap& gap = found_.gaps.back();
        if (!gap.endsWithBlank && (gap.notes.empty() || !gap.notes.back().followsBlank)) return false;
        std::string marks;
        for (const std::string_view kind : {"-", "_", "|0123456789("}) {
            if (hasAnyOf(found_.boards.back().rows, kind.substr(0, 1))) marks += kind;
        }
        if (!consistsOf(trimmedAt(next_), marks) || rulers_.contains(trimmedAt(next_))) return false;
        addBoard(Rows(lines_).subspan(next_++), true);
        return true;
    }

    void scanNote() {
        const Snippet line = lines_[next_++].trimmed();
        if (line.text.starts_with("::")) return;
        if (!isRuler(withoutSemicolons(line).text)) return add(readNote(line));
        rulers_.insert(line.text);
        addBlank();
    }

    std::vector<Snippet> lines_;
    bool endsMidLine_;
    std::vector<std::size_t> commentEnds_;
    /// A file's last line is a ruler, and not the start of a board, if the file has had that ruler before.
    std::set<std::string_view> rulers_;
    std::size_t next_ = 0;
    CollectionLines found_;
};

}  // namespace

CollectionLines scanCollection(std::string_view text) {
    return Scanner(text).scan();
}

bool canBeTitleLine(std::string_view title) {
    if (title.empty() || title != trim(title)) return false;
    // At the start of a file, punctuation or a stray byte could pass for the mark of another format or encoding.
    const char first = lowered(title.substr(0, 1)).front();
    const auto byte = static_cast<unsigned char>(first);
    const bool startsWord = isDigit(first) || (first >= 'a' && first <= 'z') || (byte >= 0xC3 && byte < 0xEF);
    return startsWord && !isBoardRow(title) && readNote({title}).isText();
}

std::string withPlainSpaces(std::string_view row) {
    std::string plain;
    for (std::size_t at = row.find(kNoBreakSpace); at != std::string_view::npos; at = row.find(kNoBreakSpace)) {
        (plain += row.substr(0, at)) += ' ';
        row.remove_prefix(at + kNoBreakSpace.size());
    }
    return plain += row;
}

}  // namespace tileproof::sokoban
