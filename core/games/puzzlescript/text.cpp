// The text of moves and deeds, and a level as a list of its cells.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/games/puzzlescript/parts.h"
#include "core/text/wording.h"

namespace tileproof::puzzlescript {

Level PuzzleText::readSections(const Game& /*game*/, std::span<const Section> /*sections*/,
                               TextPosition end) const {
    reject(end, "a PuzzleScript level is read only from its game's source");
}

/// It tells levels apart, and is never read back.
std::vector<WrittenSection> PuzzleText::writeSections(const Level& level) const {
    WrittenSection section{"cells", std::vector<std::string>(level.size().height)};
    for (const Point cell : level.size().cells()) {
        std::vector<std::string_view> names;
        for (const Actor& actor : level.stackAt(cell)) names.push_back(compiled_->names[actor.type].name);
        section.rows[cell.y] += fmt::format("({})", fmt::join(names, " "));
    }
    return {section};
}

std::vector<WrittenMove> PuzzleText::readMoves(Snippet text) const {
    std::vector<WrittenMove> moves;
    for (const Snippet& word : text.words()) {
        const auto* const found = std::ranges::find(kMoveNames, lowered(word.text), lowered);
        if (found == kMoveNames.end()) {
            reject(word.where, fmt::format("unknown move {}; expected N, S, E, W or X, with spaces between them",
                                           quote(word.text)));
        }
        moves.push_back({static_cast<Move>(found - kMoveNames.begin()), word});
    }
    return moves;
}

void PuzzleText::checkMoves(Snippet text) const {
    for (const auto& [move, word] : readMoves(text)) {
        if (move > kActionMove)
            reject(word.where,
                   fmt::format("a solution cannot have {}; expected N, S, E, W or X", quote(word.text)));
    }
}

std::string PuzzleText::describeDeed(const Level& /*level*/, Deed deed) const {
    return describe(*compiled_, deedBook_.factsOf(deed));
}

}  // namespace tileproof::puzzlescript
