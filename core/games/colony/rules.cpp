#include "core/games/colony/rules.h"

#include "core/game/properties.h"
#include "core/game/settings.h"
#include "core/games/colony/looks.h"

namespace tileproof::colony {

ColonyRules::ColonyRules(const Level& level)
    : level_(level),
      land_(level),
      enemy_(land_, kEnemy, scriptOf(level).lines),
      toEnemyHive_(land_.distancesTo(land_.hiveOf(kEnemy))),
      tilesPerFrame_(settingOf(level, kTilesPerFrame)),
      waitIsDeed_(grainOf(level) == Grain::Steps),
      start_{tilesOf(level), enemy_.wrap(settingOf(level, kTurn)), settingOf(level, kTurnLimit)} {
    measure();
}

void ColonyRules::listMoves(const State& state, std::vector<Move>& moves) const {
    moves.push_back(moveOf({}));
    for (const Cell cell : land_.cells()) {
        if (state.tiles[cell].owner == kPlayer || !Land::isBesideOwn(state.tiles, kPlayer, cell)) continue;
        const Action action{state.tiles[cell].type == kFoodTile ? Verb::Gather : Verb::Spread, cell};
        if (land_.objectionTo(state.tiles, kPlayer, action).empty()) moves.push_back(moveOf(action));
    }
}

template <class Sink>
void ColonyRules::act(State& state, int side, Action action, Sink& sink) const {
    if (action.verb == Verb::Wait) return;
    const Place place{pointOf(action.cell)};
    sink.event({state.tiles[action.cell].owner == kNobody ? Event::Type::Claimed : Event::Type::Fought,
                Event::kNoFigure, place, place});
    land_.act(state.tiles, side, action);
    const int other = kPlayer + kEnemy - side;
    if (state.tiles[land_.hiveOf(other)].owner != other)
        state.status = side == kPlayer ? Status::Won : Status::Lost;
    sink.endFrame(state);
}

template <class Sink>
void ColonyRules::sweep(State& state, Sink& sink) const {
    Land::Sweep sweep(land_, state.tiles);
    if constexpr (Sink::kRecords) {
        const Size size = level_.size();
        for (int first = 0; first < size.area(); first += tilesPerFrame_) {
            const Point last = size.pointAt(std::min(first + tilesPerFrame_, size.area()) - 1);
            sweep.advanceTo(cellOf(last) + 1);
            sink.event({Event::Type::Swept, Event::kNoFigure, {size.pointAt(first)}, {last}});
            sink.endFrame(state);
        }
    } else {
        sweep.advanceTo(kCells);
    }
}

template <class Sink>
bool ColonyRules::apply(State& state, Move move, Sink& sink) const {
    const CellOrder order = cellOrderOf(move);
    const Action action{static_cast<Verb>(order.verb), cellOf(order.from)};
    const std::string_view objection = level_.size().contains(order.from)
                                           ? land_.objectionTo(state.tiles, kPlayer, action)
                                           : "that cell is off the map";
    if (!objection.empty()) {
        sink.explain(objection);
        return false;
    }
    if (action.verb != Verb::Wait || waitIsDeed_) sink.deed(move);
    act(state, kPlayer, action, sink);
    if (state.status == Status::Won) return true;
    act(state, kEnemy, enemy_.choose(land_, state.tiles, state.turn), sink);
    if (state.status == Status::Lost) {
        sink.explain("the enemy took your hive");
        return true;
    }
    sweep(state, sink);
    state.turn = enemy_.wrap(state.turn + 1);
    if (state.turnsLeft > 0 && --state.turnsLeft == 0) {
        state.status = Status::Lost;
        sink.explain("the turns ran out");
    }
    return true;
}

template bool ColonyRules::apply(State&, Move, SilentSink&) const;
template bool ColonyRules::apply(State&, Move, DeedSink&) const;
template bool ColonyRules::apply(State&, Move, RecordingSink<State>&) const;

Scene ColonyRules::scene(const State& state) const {
    Scene scene = sceneOf(level_, state.tiles);
    scene.counters = {{"Your ants", populationOf(state.tiles, kPlayer), "player-land"},
                      {"Enemy ants", populationOf(state.tiles, kEnemy), "enemy-land"},
                      {"Births a tile", land_.birthRate(state.tiles, kPlayer)}};
    if (state.turnsLeft > 0) scene.counters.push_back({"Turns left", state.turnsLeft});
    return scene;
}

Level ColonyRules::position(const State& state) const {
    Level level = level_;
    for (const Cell cell : land_.cells()) {
        const auto [type, owner, ants, food] = state.tiles[cell];
        level.setMark(kTiles, pointOf(cell), type);
        level.setAmount(kOwners, pointOf(cell), owner);
        level.setAmount(kAnts, pointOf(cell), ants);
        level.setAmount(kFood, pointOf(cell), food);
    }
    setSetting(level, kTurn, state.turn);
    setSetting(level, kTurnLimit, state.turnsLeft);
    return level;
}

}  // namespace tileproof::colony
