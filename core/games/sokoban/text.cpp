// The [board] section of a Sokoban level file, and the text of moves and deeds.

#include <fmt/format.h>

#include "core/games/sokoban/notation.h"
#include "core/games/sokoban/parts.h"

namespace tileproof::sokoban {

namespace {

constexpr std::array<std::string_view, 4> kWays{"up", "right", "down", "left"};

/// Indentation means nothing in a level file, but leading spaces are floor in a board pasted from a
/// collection. Which is meant shows in whether the board has spaces inside it.
std::vector<Snippet> withoutIndentation(const Section& board) {
    std::vector<Snippet> rows;
    std::ranges::transform(board.rows, std::back_inserter(rows), &Snippet::trimmed);
    const auto columnOf = [](const Snippet& row) { return row.where.column; };
    if (std::ranges::any_of(rows, [](const Snippet& row) { return row.text.contains(' '); })) {
        const int margin = std::ranges::min_element(rows, {}, columnOf)->where.column - 1;
        std::ranges::transform(board.rows, rows.begin(), [margin](const Snippet& row) { return row.part(margin); });
        return rows;
    }
    const auto differs = [&](const auto& measure) {
        return std::ranges::find_if(rows,
                                    [&](const Snippet& row) { return measure(row) != measure(rows.front()); });
    };
    const auto uneven = differs(columnOf);
    if (uneven != rows.end() && differs([](const Snippet& row) { return row.text.size(); }) != rows.end()) {
        reject(uneven->where, "these rows differ in both length and indentation; expected '-' for floor");
    }
    return rows;
}

}  // namespace

Level SokobanText::readSections(const Game& game, std::span<const Section> sections, TextPosition end) const {
    requireKnownSections(sections, {"board"});
    const Section& board = requireSection(sections, "board", end);
    if (board.rows.empty()) reject(board.where, "expected rows after [board]");
    return readBoard(game, withoutIndentation(board));
}

std::vector<WrittenSection> SokobanText::writeSections(const Level& level) const {
    return {{"board", writeBoard(level, kFloor)}};
}

std::vector<WrittenMove> SokobanText::readMoves(Snippet text) const {
    return readLurd(text);
}

void SokobanText::checkMoves(Snippet text) const {
    checkLurd(text);
}

std::string SokobanText::describeDeed(const Level& level, Deed deed) const {
    const std::string cell = toText(level.size().pointAt(static_cast<std::uint16_t>(deed >> 2U)));
    const std::string_view way = kWays[deed & 3U];
    if ((deed & kDisturbanceDeed) != 0) return fmt::format("disturb box@{}", cell);
    if ((deed & kWalkDeed) != 0) return fmt::format("walk {} from {}", way, cell);
    return fmt::format("push box@{} {}", cell, way);
}

std::string SokobanText::tellMove(const Scene& /*before*/, Move move) const {
    return fmt::format("Walk {}", kWays[move & 3U]);
}

}  // namespace tileproof::sokoban
