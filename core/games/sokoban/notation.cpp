#include "core/games/sokoban/notation.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/games/sokoban/catalogue.h"

namespace tileproof::sokoban {
namespace {

class RunExpander {
public:
    RunExpander(Snippet text, std::string_view alphabet, std::size_t limit)
        : rest_(text), alphabet_(alphabet), limit_(limit) {}

    Letters expand() {
        while (!rest_.empty()) readItem();
        if (!groups_.empty()) reject(groups_.back().where, "expected a ')' to close this group");
        return std::move(letters_);
    }

private:
    struct Group {
        std::size_t start;
        std::size_t count;
        TextPosition where;
    };

    void readItem() {
        const TextPosition where = rest_.where;
        const std::size_t count = readCount();
        const char next = rest_.text.front();
        if (next == '(') {
            groups_.push_back({letters_.size(), count, where});
        } else if (next == ')') {
            if (groups_.empty() || where != rest_.where) reject(rest_.where, "this ')' closes no group");
            repeat(groups_.back());
            groups_.pop_back();
        } else if (alphabet_.contains(next)) {
            letters_.push_back({next, rest_.where, offset_});
            repeat({letters_.size() - 1, count, where});
        } else {
            std::string known(alphabet_);
            std::erase_if(known, [](char mark) { return mark <= ' '; });
            reject(rest_.where, fmt::format("unknown character {}; expected one of {}",
                                            quote(rest_.characterAt(0).text), fmt::join(known, " ")));
        }
        skip(1);
    }

    std::size_t readCount() {
        const std::size_t digits = rest_.text.find_first_not_of("0123456789");
        if (digits == 0) return 1;
        if (digits == std::string_view::npos) reject(rest_.where, "expected something to repeat after this count");
        const auto count = parseNumber(rest_.text.substr(0, digits));
        if (!count || *count == 0) reject(rest_.where, fmt::format("expected a count from 1 to {}", limit_));
        skip(digits);
        return *count;
    }

    void repeat(const Group& group) {
        const std::size_t length = letters_.size() - group.start;
        if (group.start + (length * group.count) > limit_) {
            reject(group.where, fmt::format("this expands past the limit of {} characters", limit_));
        }
        for (std::size_t index = 0; index < length * (group.count - 1); ++index) {
            letters_.push_back(letters_[group.start + index]);
        }
    }

    void skip(std::size_t bytes) {
        rest_ = rest_.part(bytes);
        offset_ += bytes;
    }

    Snippet rest_;
    std::size_t offset_ = 0;
    std::string_view alphabet_;
    std::size_t limit_;
    Letters letters_;
    std::vector<Group> groups_;
};

std::vector<Letters> expandRows(const Game& game, std::span<const Snippet> lines) {
    const std::string alphabet = std::string(kSquareMarks) + '|';
    std::vector<Letters> rows;
    for (const Snippet& line : lines) {
        rows.emplace_back();
        const Snippet content = line.part(0, line.text.find_last_not_of(" \t|") + 1);
        for (const Letter& letter : expandRuns(content, alphabet, std::size_t{kMaxSide} * (kMaxSide + 1))) {
            if (letter.value == '|') {
                rows.emplace_back();
            } else {
                rows.back().push_back(letter);
            }
        }
        if (std::ssize(rows) > kMaxSide) {
            reject(line.where, fmt::format("a {} level may have at most {} rows", game.spec().name, kMaxSide));
        }
    }
    return rows;
}

}  // namespace

Letters expandRuns(Snippet text, std::string_view alphabet, std::size_t limit) {
    return RunExpander(text, alphabet, limit).expand();
}

Level readBoard(const Game& game, std::span<const Snippet> lines) {
    const std::vector<Letters> rows = expandRows(game, lines);
    const Size size{static_cast<int>(std::ranges::max_element(rows, {}, &Letters::size)->size()),
                    static_cast<int>(rows.size())};
    requireAllowedSize(game, size, lines.front().where);
    Level level(game, size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const auto isOneOf = [mark = rows[y][x].value](std::string_view marks) { return marks.contains(mark); };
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
    constexpr std::size_t kMostMoves = 1'000'000;
    std::vector<WrittenMove> moves;
    for (const Letter& letter : expandRuns(text, "lurdLURD \t\r\n", kMostMoves)) {
        // Whether a move pushes follows from the position, and saved solutions often leave the capitals out.
        const std::size_t index = std::string_view("urdlURDL").find(letter.value);
        if (index == std::string_view::npos) continue;
        moves.push_back({static_cast<Move>(index % 4), {text.text.substr(letter.offset, 1), letter.where}});
    }
    return moves;
}

}  // namespace tileproof::sokoban
