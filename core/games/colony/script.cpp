#include "core/games/colony/script.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/text/wording.h"

namespace tileproof::colony {
namespace {

constexpr int kLargestNumber = 9999;
/// This keeps the script's period, and so the turn, within 16 bits.
constexpr int kLongestBeat = 12;

/// Reads the words and signs of one line.
class LineReader {
public:
    LineReader(Snippet text, Size map) : rest_(text), map_(map) { advance(); }

    Line read() {
        const bool hasConditions = rest_.text.contains(':') || token_.text == ":";
        if (hasConditions) {
            readCondition();
            while (accept("and")) readCondition();
            if (!accept(":")) expected("'and' or ':'");
        }
        readOrder(hasConditions);
        if (!token_.empty()) expected("the line to end");
        return line_;
    }

    /// The text of the line's cell, once that has been read.
    [[nodiscard]] std::string_view cellText() const { return cellText_; }

private:
    void advance() {
        rest_ = rest_.trimmed();
        token_ = rest_.part(0, std::max<std::size_t>(1, rest_.text.find_first_of(" \t:,<>")));
        rest_ = rest_.part(token_.text.size());
    }

    bool accept(std::string_view word) {
        if (lowered(token_.text) != word) return false;
        advance();
        return true;
    }

    [[noreturn]] void expected(std::string_view what) const {
        reject(token_.where,
               fmt::format("expected {}{}", what, token_.empty() ? "" : ", not " + quote(token_.text)));
    }

    int readNumber(int least, int most, std::string_view what = "a number") {
        const auto number = parseNumber(token_.text);
        if (!number || *number < least || *number > most)
            expected(fmt::format("{} from {} to {}", what, least, most));
        advance();
        return *number;
    }

    Point readCell() {
        const char* const start = std::to_address(token_.text.begin());
        const int x = readNumber(0, map_.width - 1, "a column");
        if (!accept(",")) expected("a comma, as in 3,4");
        cellText_ = {start, std::to_address(token_.text.end())};
        return {x, readNumber(0, map_.height - 1, "a row")};
    }

    void readCondition() {
        if (accept("turn")) {
            const int turn = readNumber(1, kLargestNumber);
            line_.from = std::max(line_.from, turn);
            line_.until = std::min(line_.until, turn);
        } else if (accept("from")) {
            line_.from = std::max(line_.from, readNumber(1, kLargestNumber));
        } else if (accept("until")) {
            line_.until = std::min(line_.until, readNumber(1, kLargestNumber));
        } else if (accept("every")) {
            line_.every = std::lcm(line_.every, readNumber(1, kLongestBeat));
        } else if (!accept("ants")) {
            expected("a condition: turn, from, until, every or ants");
        } else if (accept(">")) {
            line_.fewestAnts = std::max(line_.fewestAnts, readNumber(0, kLargestNumber) + 1);
        } else if (accept("<")) {
            line_.tooManyAnts = std::min(line_.tooManyAnts, readNumber(1, kLargestNumber));
        } else {
            expected("'<' or '>'");
        }
    }

    void readOrder(bool hasConditions) {
        constexpr std::array<std::string_view, 6> kWords{"wait", "spread", "gather", "attack", "forage", "advance"};
        const auto* const word = std::ranges::find(kWords, lowered(token_.text));
        if (word == kWords.end()) {
            expected(fmt::format("an order (attack, forage, advance, spread, gather or wait){}",
                                 hasConditions ? "" : ", or conditions and a colon"));
        }
        advance();
        line_.aim = static_cast<Aim>(word - kWords.begin());
        const bool mayAim = line_.aim == Aim::Gather || line_.aim == Aim::Advance;
        if (line_.aim == Aim::Spread || (mayAim && parseNumber(token_.text))) line_.cell = readCell();
        if (line_.aim != Aim::Wait && line_.aim != Aim::Gather && accept("with"))
            line_.leastMovers = readNumber(1, kLargestNumber);
    }

    Snippet rest_;
    Snippet token_;
    std::string_view cellText_;
    Size map_;
    Line line_;
};

Snippet withoutComment(const ListingRow& row, int number) {
    return Snippet{row.text, {number, 1}}.part(0, row.text.find('#')).trimmed();
}

}  // namespace

Script scriptOf(const Level& level) {
    Script script;
    int number = 0;
    for (const ListingRow& row : level.listing()) {
        const Snippet text = withoutComment(row, ++number);
        if (text.empty()) continue;
        if (const auto line = attempt([&] { return LineReader(text, level.size()).read(); })) {
            script.lines.push_back(*line);
        } else {
            script.faults.push_back({fmt::format("line {} of the script: {}", number, line.error().message),
                                     std::nullopt, line.error().where});
        }
    }
    return script;
}

std::vector<ListingRow> transformedScript(const Level& level, const Transform& transform) {
    std::vector<ListingRow> rows = level.listing();
    for (ListingRow& row : rows) {
        LineReader reader(withoutComment(row, 1), level.size());
        const std::optional<Point> cell = attempt([&] { return reader.read(); }).value_or(Line()).cell;
        if (!cell) continue;
        const auto start = static_cast<std::size_t>(std::to_address(reader.cellText().begin()) - row.text.c_str());
        row.text.replace(start, reader.cellText().size(), toText(transform.of(*cell)));
    }
    return rows;
}

CodedRow encode(const Line& line) {
    const Point cell = line.cell.value_or(Point{0xFF, 0xFF});
    CodedRow row;
    for (const int byte : {static_cast<int>(line.aim), cell.x, cell.y})
        row.codes.push_back(static_cast<std::uint8_t>(byte));
    for (const int word : {line.leastMovers, line.from, line.until, line.every, line.fewestAnts, line.tooManyAnts})
        row.codes.insert(row.codes.end(), {static_cast<std::uint8_t>(word), static_cast<std::uint8_t>(word >> 8)});
    return row;
}

}  // namespace tileproof::colony
