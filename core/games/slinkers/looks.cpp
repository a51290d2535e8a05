#include "core/games/slinkers/looks.h"

#include "core/games/slinkers/beams.h"
#include "core/games/slinkers/parts.h"

namespace tileproof::slinkers {
namespace {

/// Rails run toward the track beside them.
Look trackLook(const Level& level, Point cell) {
    const auto joins = [&](Direction way) {
        const auto tile = tileAt(level, cell + way);
        return tile && tile->surface == Surface::Track;
    };
    const bool upright = joins(Direction::North) || joins(Direction::South);
    const bool across = joins(Direction::East) || joins(Direction::West);
    if (upright && across) return {"track-junction"};
    return facing("track", upright ? Direction::North : Direction::East);
}

std::string teleportLook(int colour) {
    return "teleport-" + std::to_string(colour + 1);
}

/// `names` go by the layer's marks.
std::string chosenLook(const Level& level, int layer, Point cell, std::initializer_list<std::string_view> names) {
    return std::string(names.begin()[level.game().spec().layers[layer].marks.find(level.mark(layer, cell))]);
}

Look lookOf(const Level& level, Point cell, const Tile& tile) {
    switch (tile.surface) {
    case Surface::Slippery: return {"slippery"};
    case Surface::Track: return trackLook(level, cell);
    case Surface::Moving: return facing("moving", tile.runs);
    case Surface::Teleport: return {teleportLook(tile.colour)};
    case Surface::Plain: break;
    }
    return {chosenLook(level, kTops, cell, {"plain", "sand", "paving", "planks", "snow"})};
}

std::vector<Link> teleportLinks(const Board& board) {
    std::vector<Link> links;
    for (const CellId cell : board.tiles()) {
        const CellId next = board[cell].nextTeleport;
        // A pair leads both ways, and needs one link.
        if (next == kNowhere || (next <= cell && board[next].nextTeleport == cell)) continue;
        links.push_back({board.pointOf(cell), board.pointOf(next), teleportLook(board[cell].colour)});
    }
    return links;
}

}  // namespace

bool hasWall(const Board& board, CellId cell, int depth, Direction side) {
    const CellId beside = board[cell].beside[indexOf(side)];
    return beside != kNowhere &&
           board[beside].shape.edge(opposite(side)) >= board[cell].shape.edge(side) + (2 * depth) + 2;
}

Terrain SlinkersLooks::terrain(const Level& level) const {
    Terrain terrain(level.size());
    for (const Point cell : level.size().cells()) {
        if (const auto tile = tileAt(level, cell))
            terrain[cell] = {tile->shape, lookOf(level, cell, *tile),
                             chosenLook(level, kSides, cell, {"", "brick-side", "rock-side", "timber-side"})};
    }
    return terrain;
}

Scene sceneOf(const Level& level, const Board& board, const State& drawn, const State& state) {
    Scene scene{.tools = {state.tools.begin(), state.tools.end()}};
    for (int id = 0; id < std::ssize(state.bodies); ++id) {
        const Body& body = state.bodies[id];
        if (!body.inPlay()) continue;
        Figure figure{
            id, level.game().spec().actors[typeOf(body.species)].look, {board.pointOf(body.cell), body.depth}};
        if (body.kind() == Kind::Slinker) figure.walker = id;
        if (body.kind() == Kind::Block)
            figure.look.name =
                chosenLook(level, kLooks, board.pointOf(drawn.bodies[id].cell), {"block", "crate", "die"});
        if (body.kind() == Kind::Anvil)
            figure.look.name = chosenLook(level, kLooks, figure.place.cell, {"anvil", "weight", "safe"});
        if (body.kind() == Kind::Spring &&
            !hasWall(board, body.cell, body.depth, opposite(body.species.facing()))) {
            figure.look.name = "spring-on-bracket";
        }
        if (body.kind() == Kind::Cannon)
            traceBeam(board, state, body, [&](const Beam& beam) { scene.beams.push_back(beam); });
        scene.figures.push_back(figure);
    }
    return scene;
}

Scene SlinkersLooks::scene(const Level& level) const {
    const Board board(level);
    const State drawn = Roster(level).stateOf(level);
    Scene scene = sceneOf(level, board, drawn, drawn);
    scene.links = teleportLinks(board);
    return scene;
}

}  // namespace tileproof::slinkers
