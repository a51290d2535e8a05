#include "core/games/slinkers/rules.h"

#include "core/game/properties.h"
#include "core/games/slinkers/looks.h"

namespace tileproof::slinkers {
namespace {

template <class Sink>
bool refuse(Sink& sink, std::string_view reason) {
    sink.explain(reason);
    return false;
}

/// What a match or wrench would act on.
BodyId subjectOf(const State& state, int code, CellId cell) {
    return state.topmost(cell, [code](const Body& body) {
        if (code != tool::kMatch) return needsTrack(body.kind());
        return body.kind() == Kind::Barrel || body.kind() == Kind::Tnt || body.kind() == Kind::BeachBall;
    });
}

/// Why a tool does not fit a tile; empty if it does.
std::string_view misfit(const State& state, int code, CellId cell) {
    if (code == tool::kBowlingBall) return {};
    if (code == tool::kBeachBall)
        return state.coverOf(cell) == kNobody ? "" : "a beach ball cannot lie on a flag or pickup";
    if (productOf(code)) return state.tops[cell] == kNobody ? "" : "that tool needs a tile with nothing on it";
    if (subjectOf(state, code, cell) != kNobody) return {};
    return code == tool::kMatch ? "a match needs a barrel, TNT or a beach ball"
                                : "a wrench needs a cannon or a mirror";
}

}  // namespace

SlinkersRules::SlinkersRules(const Level& level)
    : level_(level), grain_(grainOf(level)), setting_(level), drawn_(setting_.roster.stateOf(level)) {
    if (grain_ != Grain::Pieces) return;
    SilentSink sink;
    const State settled = start(sink);
    setting_.startingPieces.resize(level.size().area());
    for (const Body& body : settled.bodies) {
        if (!body.inPlay() || !isPiece(body.kind()) || body.kind() == Kind::Pickup) continue;
        setting_.startingPieces[body.cell] |= 1U << static_cast<unsigned>(body.kind());
    }
}

bool SlinkersRules::settlesAtStart(const Level& level) {
    Setting setting(level);
    State state = setting.roster.stateOf(level);
    SilentSink sink;
    return World(setting, state, sink).settle();
}

template <class Sink>
State SlinkersRules::start(Sink& sink) {
    State state = drawn_;
    World(setting_, state, sink).settle();
    return state;
}

void SlinkersRules::listMoves(const State& state, std::vector<Move>& moves) const {
    listWalks(state, moves);
    listToolUses(state, moves);
}

void SlinkersRules::listWalks(const State& state, std::vector<Move>& moves, BodyId firstSlinker) const {
    const Board& board = setting_.board;
    for (int id = firstSlinker; id < setting_.roster.count(Kind::Slinker); ++id) {
        for (const Direction way : kDirections) {
            if (board[state.bodies[id].cell].beside[indexOf(way)] != kNowhere) moves.push_back(walk(id + 1, way));
        }
    }
}

void SlinkersRules::listToolUses(const State& state, std::vector<Move>& moves) const {
    const Board& board = setting_.board;
    for (int code = 0; code < tool::kCount; ++code) {
        if (state.tools[code] == 0) continue;
        for (const CellId cell : board.tiles()) {
            if (misfit(state, code, cell).empty()) moves.push_back(use(code, board.pointOf(cell)));
        }
    }
}

Deed SlinkersRules::deedOfToolUse(Move move) const {
    return grain_ == Grain::Pieces
               ? makeDeed(DeedSort::Tool, toolOf(move))
               : makeDeed(DeedSort::ToolOnCell, toolOf(move), setting_.board.idOf(targetOf(move)));
}

template <class Sink>
bool SlinkersRules::apply(State& state, Move move, Sink& sink) {
    World world(setting_, state, sink);
    const bool made = isToolUse(move) ? applyTool(world, state, move, sink) : applyWalk(world, state, move, sink);
    return made && world.settle();
}

template <class Sink>
bool SlinkersRules::applyWalk(World<Sink>& world, const State& state, Move move, Sink& sink) const {
    const int slinkers = setting_.roster.count(Kind::Slinker);
    if (numberOf(move) == 0 && slinkers > 1)
        return refuse(sink, "with several Slinkers a number comes first, as in 2E");
    if (numberOf(move) > slinkers) return refuse(sink, "there is no Slinker with that number");
    const auto id = static_cast<BodyId>(std::max(numberOf(move), 1) - 1);
    world.touch(state.bodies[id].cell);
    if (!state.isTop(id)) return refuse(sink, "the Slinker is pinned by what lies on it");

    const Direction way = directionOf(move);
    const CellId from = state.bodies[id].cell;
    const CellId target = setting_.board[from].beside[indexOf(way)];
    if (target == kNowhere) return refuse(sink, "there is no tile that way");
    world.touch(target);

    const int halvesUp = world.rise(state.bodies[id], target, way);
    const BodyId ahead = state.tops[target];
    const bool pushes =
        halvesUp > 0 && halvesUp <= 2 && ahead != kNobody && canBePushed(state.bodies[ahead].kind());
    if (pushes) {
        if (grain_ != Grain::Pieces)
            sink.deed(makeDeed(DeedSort::Push, indexOf(state.bodies[ahead].kind()), target, way));
        world.tryStep(ahead, way, true);
    } else if (grain_ == Grain::Steps) {
        sink.deed(makeDeed(DeedSort::Step, 0, from, way));
    }
    world.tryStep(id, way);
    if (world.hasChanged()) return true;
    if (pushes) return refuse(sink, "what is in the way cannot be pushed there");
    return refuse(sink, ahead == kNobody ? "that way is too high" : "the way is blocked");
}

template <class Sink>
bool SlinkersRules::applyTool(World<Sink>& world, State& state, Move move, Sink& sink) const {
    const Board& board = setting_.board;
    const int code = toolOf(move);
    if (state.tools[code] == 0) return refuse(sink, "that tool is not in the inventory");
    if (!board.size().contains(targetOf(move)) || !board[board.idOf(targetOf(move))].present) {
        return refuse(sink, "there is no tile there");
    }
    const CellId cell = board.idOf(targetOf(move));
    world.touch(cell);
    if (const std::string_view reason = misfit(state, code, cell); !reason.empty()) return refuse(sink, reason);

    --state.tools[code];
    sink.deed(deedOfToolUse(move));
    if (const auto product = productOf(code)) {
        if (isBall(product->kind)) {
            world.drop(*product, cell);
        } else {
            world.stand(*product, cell);
        }
    } else if (code == tool::kMatch) {
        world.ignite(subjectOf(state, code, cell));
    } else {
        world.turn(subjectOf(state, code, cell), code == tool::kWrenchClockwise ? 1 : -1);
    }
    return true;
}

void SlinkersRules::settle(State& state, TouchSink& sink) {
    World(setting_, state, sink).settle();
}

std::string SlinkersRules::moveText(const State& /*state*/, Move move) const {
    return writeMove(level_.game().spec().tools, move, setting_.roster.count(Kind::Slinker) > 1);
}

Scene SlinkersRules::scene(const State& state) const {
    return sceneOf(level_, setting_.board, drawn_, state);
}

Level SlinkersRules::position(const State& state) const {
    std::vector<Body> bodies = state.bodies;
    std::ranges::sort(bodies, {}, [](const Body& body) { return std::pair(body.cell, body.depth); });
    Level level = level_;
    level.clearActors();
    for (const Body& body : bodies) {
        if (body.inPlay()) level.putOnTop({typeOf(body.species), setting_.board.pointOf(body.cell)});
    }
    setInventory(level, state.tools);
    return level;
}

template State SlinkersRules::start(SilentSink&);
template State SlinkersRules::start(RecordingSink<State>&);
template bool SlinkersRules::apply(State&, Move, SilentSink&);
template bool SlinkersRules::apply(State&, Move, DeedSink&);
template bool SlinkersRules::apply(State&, Move, TouchSink&);
template bool SlinkersRules::apply(State&, Move, RecordingSink<State>&);

}  // namespace tileproof::slinkers
