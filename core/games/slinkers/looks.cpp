#include "core/games/slinkers/looks.h"

#include "core/games/slinkers/beams.h"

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

Look lookOf(const Level& level, Point cell, const Tile& tile) {
    static constexpr std::array<std::string_view, 8> kTeleports{"teleport-1", "teleport-2", "teleport-3",
                                                                "teleport-4", "teleport-5", "teleport-6",
                                                                "teleport-7", "teleport-8"};
    switch (tile.surface) {
    case Surface::Slippery: return {"slippery"};
    case Surface::Track: return trackLook(level, cell);
    case Surface::Moving: return facing("moving", tile.runs);
    case Surface::Teleport: return {kTeleports[tile.colour]};
    case Surface::Plain: break;
    }
    return {"plain"};
}

}  // namespace

bool hasWall(const Board& board, CellId cell, int depth, Direction side) {
    const CellId beside = board[cell].beside[indexOf(side)];
    return beside != kNowhere &&
           board[beside].shape.edge(opposite(side)) >= board[cell].shape.edge(side) + (2 * depth) + 2;
}

Terrain terrainOf(const Level& level) {
    Terrain terrain(level.size());
    for (const Point cell : level.size().cells()) {
        if (const auto tile = tileAt(level, cell)) terrain[cell] = {tile->shape, lookOf(level, cell, *tile)};
    }
    return terrain;
}

Scene sceneOf(const Board& board, const State& state) {
    Scene scene{.tools = {state.tools.begin(), state.tools.end()}};
    for (int id = 0; id < std::ssize(state.bodies); ++id) {
        const Body& body = state.bodies[id];
        if (!body.inPlay()) continue;
        Figure figure{id, gameSpec().actors[typeOf(body.species)].look, {board.pointOf(body.cell), body.depth}};
        if (body.kind() == Kind::Slinker) figure.walker = id;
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

}  // namespace tileproof::slinkers
