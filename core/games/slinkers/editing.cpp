// What may stand where in a Slinkers level, and what the editor's tools do to it.

#include <fmt/format.h>

#include <algorithm>

#include "core/game/properties.h"
#include "core/games/slinkers/looks.h"
#include "core/games/slinkers/parts.h"

namespace tileproof::slinkers {
namespace {

// One above the lowest, so that a pit can be dug in new ground.
constexpr char kNewTile = '1';

bool hasTile(const Level& level, Point cell) {
    return level.mark(kHeights, cell) != kNone;
}

std::optional<Species> topOf(const Level& level, Point cell) {
    const auto stack = level.stackAt(cell);
    if (stack.empty()) return std::nullopt;
    return speciesOf(stack.back().type);
}

Species backedByWall(const Level& level, Point cell, Species spring) {
    const Board board(level);
    const auto depth = std::ranges::count_if(level.stackAt(cell), [](const Actor& actor) {
        const Kind kind = speciesOf(actor.type).kind;
        return !isCover(kind) && kind != Kind::Spring;
    });
    for (const Direction side : kDirections) {
        if (hasWall(board, board.idOf(cell), static_cast<int>(depth), side)) {
            return {Kind::Spring, static_cast<std::uint8_t>(opposite(side))};
        }
    }
    return spring;
}

/// A tile that fills a gap between two tiles of one height is level with them.
char heightOfNewTile(const Level& level, Point cell) {
    for (const Direction side : {Direction::North, Direction::East}) {
        const auto one = tileAt(level, cell + side);
        const auto other = tileAt(level, cell + opposite(side));
        if (one && other && one->shape.elevation == other->shape.elevation)
            return kElevationMarks[one->shape.elevation];
    }
    return kNewTile;
}

/// A cover replaces a cover and anything else slips under it. Painting over the same kind facing another way
/// turns it, and the flag moves.
Objection paintActor(Level& level, Species species, Point cell) {
    if (species.kind == Kind::Flag) level.removeAll(typeOf(species));
    std::optional<Species> cover = topOf(level, cell);
    if (cover && isCover(cover->kind)) {
        level.removeTop(cell);
    } else {
        cover.reset();
    }
    if (const auto top = topOf(level, cell); top && top->kind == species.kind && *top != species)
        level.removeTop(cell);

    std::vector<Species> added{species};
    if (cover && !isCover(species.kind)) added.push_back(*cover);
    for (const Species next : added) {
        if (auto objection = level.game().editing().objectToActor(level, {typeOf(next), cell})) return objection;
        level.putOnTop({typeOf(next), cell});
    }
    return std::nullopt;
}

/// Slinkers are numbered from 1 in reading order, so turning the map renumbers them. Gives each its new number.
std::vector<int> renumbered(const Level& before, const Transform& transform) {
    std::vector<Point> cells;
    for (const Actor& actor : before.actors()) {
        if (actor.type == typeOf({Kind::Slinker})) cells.push_back(transform.of(actor.cell));
    }
    std::vector<int> numbers;
    for (auto own = cells.begin(); own != cells.end(); ++own) {
        const auto earlier = std::ranges::count_if(cells, [&](Point cell) { return cell < *own; });
        numbers.push_back(static_cast<int>(1 + earlier + std::count(cells.begin(), own, *own)));
    }
    return numbers;
}

}  // namespace

Objection SlinkersEditing::objectToMark(const Level& level, int layer, Point cell) const {
    if (layer == kHeights || hasTile(level, cell)) return std::nullopt;
    return fmt::format("there is no tile at {} for this {}; expected '.'", toText(cell),
                       std::array{"", "slope", "surface", "top", "side", "look"}[layer]);
}

Objection SlinkersEditing::objectToActor(const Level& level, Actor actor) const {
    const std::string_view name = nameOf(speciesOf(actor.type).kind);
    if (!hasTile(level, actor.cell)) {
        return fmt::format("there is no tile at {} for this {}; expected a height there", toText(actor.cell), name);
    }
    if (const auto top = topOf(level, actor.cell); top && isCover(top->kind)) {
        return fmt::format("this {} is above the {} at {}; expected nothing above a flag or pickup", name,
                           nameOf(top->kind), toText(actor.cell));
    }
    if (std::ssize(level.actors()) >= kMaxActors)
        return fmt::format("a level may have at most {} actors", kMaxActors);
    return std::nullopt;
}

Objection SlinkersEditing::paint(Level& level, const Brush& brush, Point cell) const {
    if (!hasTile(level, cell)) level.setMark(kHeights, cell, heightOfNewTile(level, cell));
    if (brush.actor) {
        const Species species = speciesOf(*brush.actor);
        return paintActor(level, brush.id == kWallSpringBrush ? backedByWall(level, cell, species) : species, cell);
    }
    if (brush.layer != kHeights) level.setMark(brush.layer, cell, brush.mark);
    return std::nullopt;
}

void SlinkersEditing::layGround(Level& level) const {
    for (const Point cell : level.size().cells()) level.setMark(kHeights, cell, kNewTile);
}

void SlinkersEditing::erase(Level& level, Point cell) const {
    if (topOf(level, cell)) {
        level.removeTop(cell);
        return;
    }
    for (const int layer : {kSurfaces, kSlopes, kHeights}) {
        if (level.mark(layer, cell) == kNone) continue;
        level.setMark(layer, cell, kNone);
        if (layer != kHeights) return;
        for (const int look : {kTops, kSides, kLooks}) level.setMark(look, cell, kNone);
    }
}

void SlinkersEditing::slope(Level& level, Point cell) const {
    const auto tile = tileAt(level, cell);
    if (!tile) return;
    const auto joins = [&](Direction side, int halvesUp) {
        const auto other = tileAt(level, cell + side);
        return other && other->shape.edge(opposite(side)) == (2 * tile->shape.elevation) + halvesUp;
    };
    const auto fit = [&](Direction downhill) {
        return (joins(opposite(downhill), 2) ? 2 : 0) + (joins(downhill, 0) ? 1 : 0);
    };
    const Direction way =
        tile->shape.downhill ? turned(*tile->shape.downhill, 1) : std::ranges::max(kDirections, {}, fit);
    level.setMark(kSlopes, cell, kArrowMarks[indexOf(way)]);
}

void SlinkersEditing::raise(Level& level, Point cell, int steps) const {
    const auto tile = tileAt(level, cell);
    if (!tile && steps <= 0) return;
    const int elevation = (tile ? tile->shape.elevation : -1) + steps;
    level.setMark(kHeights, cell, kElevationMarks[std::clamp(elevation, 0, kMaxElevation)]);
}

void SlinkersEditing::follow(const Level& before, const Transform& transform, Level& after) const {
    const std::string_view solution = before.property(key::kSolution);
    if (solution.empty()) return;
    const std::vector<ToolSpec>& tools = before.game().spec().tools;
    const std::vector<int> numbers = renumbered(before, transform);
    const auto turnedMove = [&](Snippet word) {
        const Move move = readMoveText(tools, word).front().move;
        if (isToolUse(move)) {
            const int code = turnedKind(tools, static_cast<std::uint8_t>(toolOf(move)), transform.orientation);
            return tools[code].name + "@" + toText(transform.of(targetOf(move)));
        }
        const int number = numberOf(move);
        const bool isKnown = number >= 1 && number <= std::ssize(numbers);
        return writeMove(tools,
                         walk(isKnown ? numbers[number - 1] : number, transform.orientation.of(directionOf(move))),
                         number > 0);
    };
    after.setProperty(key::kSolution, replaceWords(solution, turnedMove));
}

}  // namespace tileproof::slinkers
