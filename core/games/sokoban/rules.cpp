#include "core/games/sokoban/rules.h"

#include "core/game/properties.h"
#include "core/games/sokoban/looks.h"

namespace tileproof::sokoban {

SokobanRules::SokobanRules(const Level& level) : level_(level), grain_(grainOf(level)), floor_(level) {
    start_.boxes.resize(floor_.pages().count());
    for (const Actor& actor : level.actors()) {
        const CellAddress address = floor_.pages().addressOf(actor.cell);
        if (address == kNoAddress) {
            strandedBoxes_.push_back(actor);
            strandedOffGoal_ |= level.mark(kBoard, actor.cell) != kGoal;
        } else if (actor.type == kPlayer) {
            start_.player = address;
        } else {
            toggleBox(start_.boxes.data(), address);
        }
    }
}

std::string SokobanRules::moveText(const State& state, Move move) const {
    const std::string_view messages =
        hasBox(state.boxes.data(), floor_[state.player].beside[move]) ? "URDL" : "urdl";
    return std::string(messages.substr(move, 1));
}

std::vector<Actor> SokobanRules::actorsOf(const State& state) const {
    std::vector<Actor> actors = strandedBoxes_;
    actors.push_back({kPlayer, floor_[state.player].cell});
    floor_.forEachBox(state.boxes.data(), [&](CellAddress box) { actors.push_back({kBox, floor_[box].cell}); });
    return actors;
}

Scene SokobanRules::scene(const State& state) const {
    Scene scene;
    for (const Actor& actor : actorsOf(state))
        scene.figures.push_back(
            figureOf(level_, actor, actor.type == kPlayer ? kPlayerFigure : boxFigure(actor.cell)));
    return scene;
}

Level SokobanRules::position(const State& state) const {
    Level level = level_;
    level.clearActors();
    for (const Actor& actor : actorsOf(state)) level.putOnTop(actor);
    return level;
}

}  // namespace tileproof::sokoban
