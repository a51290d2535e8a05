#include "core/games/sokoban/looks.h"

#include "core/games/sokoban/parts.h"

namespace tileproof::sokoban {

Terrain SokobanLooks::terrain(const Level& level) const {
    // Once the walls close round the player, the bare floor outside them is left out.
    const Room room = roomOf(level);
    Grid<char> shown(level.size(), room.cells.empty() || room.leak ? 1 : 0);
    for (const Point cell : room.cells) shown[cell] = 1;
    for (const Actor& actor : level.actors()) shown[actor.cell] = 1;

    Terrain terrain(level.size());
    for (const Point cell : level.size().cells()) {
        const char mark = level.mark(kBoard, cell);
        if (mark == kWall) {
            terrain[cell] = {{1}, {"wall"}};
        } else if (mark == kGoal || shown[cell] != 0) {
            terrain[cell] = {{0}, {mark == kGoal ? "goal" : "floor"}};
        }
    }
    return terrain;
}

Figure figureOf(const Level& level, Actor actor, int id) {
    Figure figure{id, level.game().spec().actors[actor.type].look, {actor.cell}};
    if (actor.type == kPlayer) figure.walker = 0;
    if (actor.type == kBox && level.mark(kBoard, actor.cell) == kGoal) figure.look.name = "box-on-goal";
    return figure;
}

Scene SokobanLooks::scene(const Level& level) const {
    Scene scene;
    for (const Actor& actor : level.actors()) {
        scene.figures.push_back(figureOf(level, actor, static_cast<int>(scene.figures.size())));
    }
    return scene;
}

}  // namespace tileproof::sokoban
