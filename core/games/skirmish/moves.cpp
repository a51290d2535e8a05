#include "core/games/skirmish/moves.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/games/skirmish/catalogue.h"

namespace tileproof::skirmish {
namespace {

struct Spelling {
    std::string_view word;
    std::size_t cells;
    std::string_view example;
};

constexpr std::array<Spelling, 5> kSpellings{{{"wait", 0, "wait"},
                                              {"move", 2, "move@0,3:2,3"},
                                              {"attack", 2, "attack@2,3:3,3"},
                                              {"heal", 2, "heal@2,3:2,4"},
                                              {"defend", 1, "defend@2,3"}}};

Move readMove(Snippet word) {
    const std::size_t at = word.text.find('@');
    const auto* const spelling = std::ranges::find(kSpellings, lowered(word.text.substr(0, at)), &Spelling::word);
    if (spelling == kSpellings.end()) {
        reject(word.where, fmt::format("unknown move {}; expected moves such as move@0,3:2,3, attack@2,3:3,3 or "
                                       "wait, with spaces between them",
                                       quote(word.text)));
    }
    const auto misspelt = [&] {
        return fmt::format("expected {} to be like {}", quote(word.text), spelling->example);
    };
    std::vector<Point> cells;
    for (std::size_t mark = at; mark != std::string_view::npos;) {
        const std::size_t start = mark + 1;
        mark = word.text.find(':', start);
        const auto cell = parsePoint(word.text.substr(start, mark - start));
        if (!cell) reject(word.part(start).where, misspelt());
        // Any cell past the largest board is as far off it as another.
        cells.push_back({std::min(cell->x, kMaxSide), std::min(cell->y, kMaxSide)});
    }
    if (cells.size() != spelling->cells) reject(word.where, misspelt());
    cells.resize(2);
    return moveOf({static_cast<Verb>(spelling - kSpellings.begin()), cells[0], cells[1]});
}

}  // namespace

std::vector<WrittenMove> readMoveText(Snippet text) {
    std::vector<WrittenMove> moves;
    for (const Snippet& word : text.words()) moves.push_back({readMove(word), word});
    return moves;
}

std::string writeMove(Move move) {
    const Order order = orderOf(move);
    const Spelling& spelling = kSpellings[static_cast<std::size_t>(order.verb)];
    std::string text(spelling.word);
    if (spelling.cells > 0) text += "@" + toText(order.from);
    if (spelling.cells > 1) text += ":" + toText(order.to);
    return text;
}

}  // namespace tileproof::skirmish
