#include "core/games/sokoban/game.h"

#include <fmt/format.h>

#include "core/games/sokoban/looks.h"
#include "core/games/sokoban/notation.h"
#include "core/games/sokoban/space.h"
#include "core/text/wording.h"

namespace tileproof::sokoban {
namespace {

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

Level SokobanGame::readSections(std::span<const Section> sections, TextPosition end) const {
    requireKnownSections(sections, {"board"});
    const Section& board = requireSection(sections, "board", end);
    if (board.rows.empty()) reject(board.where, "expected rows after [board]");
    return readBoard(*this, withoutIndentation(board));
}

std::vector<WrittenSection> SokobanGame::writeSections(const Level& level) const {
    return {{"board", writeBoard(level, kFloor)}};
}

std::vector<WrittenMove> SokobanGame::readMoves(Snippet text) const {
    return readLurd(text);
}

void SokobanGame::checkMoves(Snippet text) const {
    checkLurd(text);
}

std::string SokobanGame::describeDeed(const Level& level, Deed deed) const {
    const std::string cell = toText(level.size().pointAt(static_cast<std::uint16_t>(deed >> 2U)));
    const std::string_view way = std::array{"up", "right", "down", "left"}[deed & 3U];
    if ((deed & kDisturbanceDeed) != 0) return fmt::format("disturb box@{}", cell);
    if ((deed & kWalkDeed) != 0) return fmt::format("walk {} from {}", way, cell);
    return fmt::format("push box@{} {}", cell, way);
}

Objection SokobanGame::objectToActor(const Level& level, Actor actor) const {
    if (level.mark(kBoard, actor.cell) != kWall && level.stackAt(actor.cell).empty()) return std::nullopt;
    return fmt::format("{} is taken; expected a free floor or goal for this {}", toText(actor.cell),
                       spec().actors[actor.type].name);
}

Objection SokobanGame::paint(Level& level, const Brush& brush, Point cell) const {
    if (brush.actor || brush.mark == kWall) level.removeTop(cell);
    if (!brush.actor) {
        level.setMark(kBoard, cell, brush.mark);
        return std::nullopt;
    }
    if (level.mark(kBoard, cell) == kWall) level.setMark(kBoard, cell, kFloor);
    if (brush.actor == kPlayer) level.removeAll(kPlayer);
    level.putOnTop({*brush.actor, cell});
    return std::nullopt;
}

void SokobanGame::layGround(Level& level) const {
    for (const Point cell : level.size().cells()) {
        const auto isOutside = [&](Direction way) { return !level.size().contains(cell + way); };
        if (std::ranges::any_of(kDirections, isOutside)) level.setMark(kBoard, cell, kWall);
    }
}

void SokobanGame::erase(Level& level, Point cell) const {
    if (level.stackAt(cell).empty()) level.setMark(kBoard, cell, kFloor);
    level.removeTop(cell);
}

Terrain SokobanGame::terrain(const Level& level) const {
    return terrainOf(level);
}

Scene SokobanGame::scene(const Level& level) const {
    Scene scene;
    for (const Actor& actor : level.actors()) {
        scene.figures.push_back(figureOf(level, actor, static_cast<int>(scene.figures.size())));
    }
    return scene;
}

std::vector<Problem> SokobanGame::problems(const Level& level) const {
    std::vector<Problem> found;
    const int players = level.countOf(kPlayer);
    const int boxes = level.countOf(kBox);
    const auto goals = std::ranges::count(level.layer(kBoard).values(), kGoal);
    if (players == 0) found.emplace_back("it has no player");
    if (players > 1)
        found.emplace_back(fmt::format("it has {} players, and needs exactly one", players),
                           level.lastCellOf(kPlayer));
    if (boxes == 0) found.emplace_back("it has no box");
    if (boxes > goals)
        found.emplace_back(fmt::format("it has {} and {}", counted(boxes, "box"), counted(goals, "goal")),
                           level.lastCellOf(kBox));
    if (const auto leak = roomOf(level).leak) {
        found.emplace_back(fmt::format("its walls do not enclose the player, who could leave at {}", toText(*leak)),
                           leak);
    }
    return found;
}

std::unique_ptr<Session> SokobanGame::play(const Level& level) const {
    return std::make_unique<SessionOf<Rules>>(level);
}

std::unique_ptr<Space> SokobanGame::space(const Level& level, std::span<const Move> played) const {
    return makeSpace(level, played);
}

}  // namespace tileproof::sokoban
