#include "core/games/sokoban/catalogue.h"

namespace tileproof::sokoban {

GameSpec makeSpec() {
    GameSpec spec{.id = std::string(kId),
                  .name = "Sokoban",
                  .c64Code = 2,
                  .maxSide = kMaxSide,
                  .layers = {{"board", "-#."}},
                  .actors = {{"player", {"player"}}, {"box", {"box"}}},
                  .brushes = {{"wall", "Wall", "Ground", std::nullopt, kBoard, kWall, true},
                              {"floor", "Floor", "Ground", std::nullopt, kBoard, kFloor},
                              {"goal", "Goal", "Ground", std::nullopt, kBoard, kGoal, true},
                              {"player", "Player", "Actors", kPlayer},
                              {"box", "Box", "Actors", kBox, 0, 0, true}}};
    addTips(spec, {{"wall", "Nothing passes it. Walls must enclose the player."},
                   {"floor", "Open ground."},
                   {"goal", "The level is won when a push leaves every box on a goal."},
                   {"player", "Walks, and pushes one box at a time. A level has exactly one."},
                   {"box", "It can be pushed, but never pulled."}});
    return spec;
}

Room roomOf(const Level& level) {
    Room room;
    Grid<char> seen(level.size());
    const auto enter = [&](Point cell) {
        if (level.mark(kBoard, cell) == kWall || seen[cell] != 0) return;
        seen[cell] = 1;
        room.cells.push_back(cell);
    };
    for (const Actor& actor : level.actors()) {
        if (actor.type == kPlayer) enter(actor.cell);
    }
    for (std::size_t next = 0; next < room.cells.size();) {
        const Point cell = room.cells[next++];
        for (const Direction way : kDirections) {
            if (level.size().contains(cell + way)) {
                enter(cell + way);
            } else if (!room.leak) {
                room.leak = cell;
            }
        }
    }
    return room;
}

}  // namespace tileproof::sokoban
