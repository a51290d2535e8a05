#include "core/game/orders.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/wording.h"

namespace tileproof {
namespace {

CellOrder readOrder(Snippet word, std::span<const VerbSpelling> spellings, int maxSide) {
    const std::size_t at = word.text.find('@');
    const auto spelling = std::ranges::find(spellings, lowered(word.text.substr(0, at)), &VerbSpelling::word);
    if (spelling == spellings.end()) {
        std::vector<std::string> examples;
        for (const VerbSpelling& known : spellings) examples.emplace_back(known.example);
        reject(word.where, fmt::format("unknown move {}; expected moves such as {}, with spaces between them",
                                       quote(word.text), alternatives(examples)));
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
        cells.push_back({std::min(cell->x, maxSide), std::min(cell->y, maxSide)});
    }
    if (cells.size() != spelling->cells) reject(word.where, misspelt());
    cells.resize(2);
    return {static_cast<int>(spelling - spellings.begin()), cells[0], cells[1]};
}

}  // namespace

std::vector<WrittenMove> readOrders(Snippet text, std::span<const VerbSpelling> spellings, int maxSide) {
    std::vector<WrittenMove> moves;
    for (const Snippet& word : text.words()) moves.push_back({codeOf(readOrder(word, spellings, maxSide)), word});
    return moves;
}

std::string writeOrder(const CellOrder& order, std::span<const VerbSpelling> spellings) {
    const VerbSpelling& spelling = spellings[order.verb];
    std::string text(spelling.word);
    if (spelling.cells > 0) text += "@" + toText(order.from);
    if (spelling.cells > 1) text += ":" + toText(order.to);
    return text;
}

std::string transformedOrders(std::string_view text, std::span<const VerbSpelling> spellings, int maxSide,
                              const Transform& transform) {
    return replaceWords(text, [&](Snippet word) {
        const CellOrder order = readOrder(word, spellings, maxSide);
        return writeOrder({order.verb, transform.of(order.from), transform.of(order.to)}, spellings);
    });
}

}  // namespace tileproof
