// The text of moves and deeds, and a level as a list of its cells.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/game/game.h"
#include "core/game/properties.h"
#include "core/games/puzzlescript/limits.h"
#include "core/games/puzzlescript/parts.h"
#include "core/text/wording.h"

namespace tileproof::puzzlescript {

/// For the clipboard and for pictures. A file holds its levels as rows of glyphs.
Level PuzzleText::readSections(const Game& game, std::span<const Section> sections, TextPosition end) const {
    if (sections.size() != 1 || sections[0].rows.empty()) reject(end, "expected one section, [cells]");
    const std::vector<Snippet>& rows = sections[0].rows;
    const auto width = std::ranges::count(rows[0].text, '(');
    if (width == 0 || width * std::ssize(rows) > kMostCells)
        reject(rows[0].where, fmt::format("expected 1 to {} cells, each as (background wall)", kMostCells));

    Level level(game, {static_cast<int>(width), static_cast<int>(rows.size())});
    for (int y = 0; y < level.size().height; ++y) {
        const std::vector<Snippet> cells = rows[y].split(")");
        if (std::ssize(cells) != width) reject(rows[y].where, "expected as many cells as in the first row");
        for (int x = 0; x < width; ++x) {
            for (const Snippet& name : cells[x].split("( ")) {
                const Meaning* const meaning = compiled_->names.find(std::string(name.text));
                if (meaning == nullptr || meaning->kind != Meaning::Kind::Object)
                    reject(name.where, fmt::format("this game has no object {}", quote(name.text)));
                const Actor actor{meaning->members.front(), {x, y}};
                if (const Objection objection = game.editing().objectToActor(level, actor))
                    reject(name.where, *objection);
                level.putOnTop(actor);
            }
        }
    }
    return level;
}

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

void PuzzleText::checkKey(Snippet key, Snippet value) const {
    if (key.text == key::kCounts || key.text == key::kIgnores) objectsListedIn(*compiled_, value);
    int depth = 0;
    for (const char character : fmt::format("{}{}", key.text, value.text)) {
        if (depth >= 0) depth += character == '(' ? 1 : character == ')' ? -1 : 0;
    }
    if (depth != 0) reject(value.where, "a key is kept in a comment, so its round brackets must match");
}

std::string PuzzleText::describeDeed(const Level& /*level*/, Deed deed) const {
    return describe(*compiled_, deedBook_.factsOf(deed));
}

std::string PuzzleText::tellMove(const Scene& /*before*/, Move move) const {
    constexpr std::array<const char*, kMoveNames.size()> kWords{
        "Press up", "Press right", "Press down", "Press left", "Press action", "Undo", "Restart", "Wait"};
    return kWords.at(move);
}

}  // namespace tileproof::puzzlescript
