#include "core/games/sokoban/collection_order.h"

#include <fmt/format.h>

#include "core/games/sokoban/collection_parts.h"

namespace tileproof::sokoban {

std::string rearrangeCollection(std::string_view text, LevelOrder order) {
    const std::vector<BoardLayout> boards = layOutCollection(text);
    const std::vector<Snippet> lines = splitLines(text);
    std::vector<std::size_t> starts;
    for (const BoardLayout& board : boards) {
        const Snippet& first = board.heading.empty() ? board.rows.front() : board.heading.front().line;
        starts.push_back(lines.at(first.where.line - 1).text.data() - text.data());
    }
    starts.push_back(text.size());

    const std::string ending = text.contains("\r\n") ? "\r\n" : text.contains('\n') ? "\n" : "\r";
    std::string result(text.substr(0, starts.front()));
    bool endsWithNotes = !trim(result).empty();
    std::optional<std::size_t> follower = 0;
    for (const std::optional<std::size_t>& index : order) {
        if (!result.empty() && (!index || index != follower)) {
            result.erase(result.find_last_not_of("\r\n") + 1);
            result += ending;
            // The last note above must not become the title of a board that has none.
            if (endsWithNotes && (!index || boards.at(*index).heading.empty()))
                result += fmt::format("{1}{0}{2}{0}", ending, kEmptyBlock[0], kEmptyBlock[1]);
            result += ending;
        }
        result += index ? std::string(text.substr(starts.at(*index), starts.at(*index + 1) - starts[*index]))
                        : fmt::format("#####{0}#@$.#{0}#####{0}", ending);
        endsWithNotes = index && !(boards[*index].notes.empty() && boards[*index].savedGames.empty());
        follower = index ? std::optional(*index + 1) : std::nullopt;
    }
    return result;
}

}  // namespace tileproof::sokoban
