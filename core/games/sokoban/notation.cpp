#include "core/games/sokoban/notation.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/game/grid_text.h"
#include "core/games/sokoban/catalogue.h"
#include "core/text/wording.h"

namespace tileproof::sokoban {
namespace {

constexpr std::string_view kLurdMarks = "lurdLURD \t\r\n";
constexpr std::size_t kMostMoves = 1'000'000;

/// Reads `3a` and `2(ab)`, rejecting a character that is not in the alphabet and a result over the limit.
class RunExpander {
public:
    RunExpander(Snippet text, std::string_view alphabet, std::size_t limit)
        : text_(text), alphabet_(alphabet), limit_(limit) {}

    void check() {
        while (next_ < text_.text.size()) readItem();
        if (!groups_.empty()) rejectAt(groups_.back().offset, "expected a ')' to close this group");
    }

    /// For each character of the result, its offset in the text.
    std::vector<std::uint32_t> expand() {
        keeps_ = true;
        check();
        return std::move(offsets_);
    }

private:
    static constexpr std::size_t kMaxNesting = 100;

    struct Run {
        /// In the result.
        std::size_t start;
        std::size_t count;
        /// In the text.
        std::size_t offset;
    };

    [[noreturn]] void rejectAt(std::size_t offset, const std::string& message) const {
        reject(text_.part(offset).where, message);
    }

    void readItem() {
        const std::size_t offset = next_;
        const Run run{length_, readCount(), offset};
        const char mark = text_.text[next_];
        if (mark == '(') {
            if (groups_.size() == kMaxNesting)
                rejectAt(next_, fmt::format("groups may nest at most {} deep", kMaxNesting));
            groups_.push_back(run);
        } else if (mark == ')') {
            if (groups_.empty() || offset != next_) rejectAt(next_, "this ')' closes no group");
            repeat(groups_.back());
            groups_.pop_back();
        } else if (alphabet_.contains(mark)) {
            if (keeps_) offsets_.push_back(static_cast<std::uint32_t>(next_));
            ++length_;
            repeat(run);
        } else {
            std::string known(alphabet_);
            std::erase_if(known, [](char letter) { return letter <= ' '; });
            rejectAt(next_, fmt::format("unknown character {}; expected one of {}",
                                        quote(text_.characterAt(next_).text), fmt::join(known, " ")));
        }
        ++next_;
    }

    std::size_t readCount() {
        const std::string_view rest = text_.text.substr(next_);
        const std::size_t digits = rest.find_first_not_of("0123456789");
        if (digits == 0) return 1;
        if (digits == std::string_view::npos) rejectAt(next_, "expected something to repeat after this count");
        const auto count = parseNumber(rest.substr(0, digits));
        if (!count || *count == 0) rejectAt(next_, fmt::format("expected a count from 1 to {}", limit_));
        next_ += digits;
        return *count;
    }

    void repeat(const Run& run) {
        const std::uint64_t end = run.start + (std::uint64_t{length_ - run.start} * run.count);
        if (end > limit_) rejectAt(run.offset, fmt::format("this expands past the limit of {} characters", limit_));
        length_ = end;
        for (std::size_t from = run.start; keeps_ && offsets_.size() < end; ++from)
            offsets_.push_back(offsets_[from]);
    }

    Snippet text_;
    std::string_view alphabet_;
    std::size_t limit_;
    bool keeps_ = false;
    std::size_t next_ = 0;
    std::size_t length_ = 0;
    std::vector<std::uint32_t> offsets_;
    std::vector<Run> groups_;
};

std::vector<std::string> expandRows(const Game& game, std::span<const Snippet> lines) {
    static const std::string kAlphabet = std::string(kSquareMarks) + '|';
    std::vector<std::string> rows;
    for (const Snippet& line : lines) {
        const std::size_t first = rows.size();
        rows.emplace_back();
        const Snippet content = line.part(0, line.text.find_last_not_of(" \t|") + 1);
        for (const auto offset : RunExpander(content, kAlphabet, std::size_t{kMaxSide} * (kMaxSide + 1)).expand()) {
            if (content.text[offset] != '|') {
                rows.back() += content.text[offset];
            } else if (rows.emplace_back(); std::ssize(rows) > kMaxSide) {
                break;
            }
        }
        const auto isTooLong = [](const std::string& row) { return std::ssize(row) > kMaxSide; };
        if (std::ssize(rows) > kMaxSide || std::ranges::any_of(std::span(rows).subspan(first), isTooLong)) {
            reject(line.where, fmt::format("a {0} level may have at most {1} rows, of at most {1} cells",
                                           game.spec().name, kMaxSide));
        }
    }
    return rows;
}

}  // namespace

Level readBoard(const Game& game, std::span<const Snippet> lines) {
    const std::vector<std::string> rows = expandRows(game, lines);
    const Size size{static_cast<int>(std::ranges::max_element(rows, {}, &std::string::size)->size()),
                    static_cast<int>(rows.size())};
    requireAllowedSize(game, size, lines.front().where);
    Level level(game, size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const auto isOneOf = [mark = rows[y][x]](std::string_view marks) { return marks.contains(mark); };
            if (isOneOf("#")) level.setMark(kBoard, {x, y}, kWall);
            if (isOneOf(".+*PB")) level.setMark(kBoard, {x, y}, kGoal);
            if (isOneOf("@+pP")) level.putOnTop({kPlayer, {x, y}});
            if (isOneOf("$*bB")) level.putOnTop({kBox, {x, y}});
        }
    }
    return level;
}

std::vector<std::string> writeBoard(const Level& level, char floor) {
    std::vector<std::string> rows = rowsOf(level.layer(kBoard));
    for (std::string& row : rows) std::ranges::replace(row, kFloor, floor);
    for (const Actor& actor : level.actors()) {
        char& square = rows[actor.cell.y][actor.cell.x];
        const std::string_view marks = actor.type == kPlayer ? "@+" : "$*";
        square = marks[square == kGoal ? 1 : 0];
    }
    return rows;
}

std::vector<WrittenMove> readLurd(Snippet text) {
    std::vector<WrittenMove> moves;
    for (const auto offset : RunExpander(text, kLurdMarks, kMostMoves).expand()) {
        // Whether a move pushes follows from the position, and saved solutions often leave the capitals out.
        const std::size_t index = std::string_view("urdlURDL").find(text.text[offset]);
        if (index == std::string_view::npos) continue;
        // All before it is ASCII, so bytes are columns.
        const TextPosition where{text.where.line, text.where.column + static_cast<int>(offset)};
        moves.push_back({static_cast<Move>(index % 4), {text.text.substr(offset, 1), where}});
    }
    return moves;
}

void checkLurd(Snippet text) {
    RunExpander(text, kLurdMarks, kMostMoves).check();
}

}  // namespace tileproof::sokoban
