#include "core/games/slinkers/moves.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/game/properties.h"
#include "core/text/wording.h"

namespace tileproof::slinkers {
namespace {

constexpr std::string_view kCompass = "NESW";

Move readToolUse(std::span<const ToolSpec> tools, Snippet word, std::size_t at) {
    const int code = readTool(tools, word.part(0, at));
    const auto cell = parsePoint(word.text.substr(at + 1));
    if (!cell) {
        reject(word.part(at + 1).where, fmt::format("expected a cell in {}, as in match@3,4", quote(word.text)));
    }
    // Any cell past the largest map is as far off it as another.
    return use(code, {std::min(cell->x, kMaxSide), std::min(cell->y, kMaxSide)});
}

Move readWalk(Snippet word) {
    const std::string text = lowered(word.text);
    const std::size_t way = lowered(kCompass).find(text.back());
    const auto number = text.size() == 1 ? 0 : parseNumber(text.substr(0, text.size() - 1));
    if (way == std::string::npos || !number || (*number == 0 && text.size() > 1) || *number > kMaxActors) {
        reject(word.where, fmt::format("unknown move {}; expected moves such as N, E, S, W, 2E or match@3,4, "
                                       "with spaces between them",
                                       quote(word.text)));
    }
    return walk(*number, static_cast<Direction>(way));
}

}  // namespace

std::vector<WrittenMove> readMoveText(std::span<const ToolSpec> tools, Snippet text) {
    std::vector<WrittenMove> moves;
    for (const Snippet& word : text.words()) {
        const std::size_t at = word.text.find('@');
        moves.push_back({at == std::string_view::npos ? readWalk(word) : readToolUse(tools, word, at), word});
    }
    return moves;
}

std::string writeMove(std::span<const ToolSpec> tools, Move move, bool severalSlinkers) {
    if (isToolUse(move)) return tools[toolOf(move)].name + "@" + toText(targetOf(move));
    return (severalSlinkers ? std::to_string(numberOf(move)) : "") + kCompass[indexOf(directionOf(move))];
}

std::string writeDeed(std::span<const ToolSpec> tools, Deed deed, Size size) {
    const unsigned subject = deed >> 18U & 0x3FU;
    const std::string_view way = nameOf(static_cast<Direction>(deed >> 16U & 3U));
    const std::string cell = toText(size.pointAt(static_cast<CellId>(deed)));
    switch (static_cast<DeedSort>(deed >> 24U)) {
    case DeedSort::Push: return fmt::format("push {}@{} {}", nameOf(static_cast<Kind>(subject)), cell, way);
    case DeedSort::Step: return fmt::format("walk {} from {}", way, cell);
    case DeedSort::ToolOnCell: return fmt::format("use {}@{}", tools[subject].name, cell);
    case DeedSort::Tool: return fmt::format("use {}", tools[subject].name);
    case DeedSort::Disturbance: break;
    }
    return fmt::format("disturb {}@{}", nameOf(static_cast<Kind>(subject)), cell);
}

}  // namespace tileproof::slinkers
