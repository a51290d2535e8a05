#pragma once

// How actors step, strike, arrive, burn and come to rest: every rule but those of the player's own move.
// docs/slinkers.md states them in words.

#include <algorithm>
#include <bit>
#include <vector>

#include "core/games/slinkers/beams.h"
#include "core/games/slinkers/loop_watch.h"
#include "core/games/slinkers/moves.h"

namespace tileproof::slinkers {

inline constexpr int kMaxTicks = 1000;

/// What the rules know of a level besides its state, and their scratch space.
struct Setting {
    explicit Setting(const Level& level) : board(level), roster(level) {}

    Board board;
    Roster roster;
    /// Under the pieces grain: for each cell, a bit for each kind of piece that started there.
    std::vector<std::uint16_t> startingPieces;

    std::vector<BodyId> queue;
    std::vector<BodyId> due;
    std::vector<BodyId> burning;
    LoopWatch loops;
};

/// Also hears of each cell that the rules look at.
struct TouchSink : DeedSink {
    std::vector<CellId> touched;
};

/// Works on a state for the length of one move.
template <class Sink>
class World {
public:
    World(Setting& setting, State& state, Sink& sink)
        : setting_(setting), board_(setting.board), state_(state), sink_(sink) {
        setting_.queue.clear();
        setting_.due.clear();
    }

    [[nodiscard]] bool isOver() const { return state_.status != Status::Playing; }
    /// Whether anything has stepped or been destroyed.
    [[nodiscard]] bool hasChanged() const { return changed_; }

    void touch(CellId cell) {
        if constexpr (kHearsTouches) sink_.touched.push_back(cell);
    }

    /// By how many halves the target's top stands above a body's feet, at the edge between them.
    [[nodiscard]] int rise(const Body& body, CellId target, Direction way) const {
        return (2 * state_.solidHeightOf(target)) - feetAbove(body, target, way);
    }

    void tryStep(BodyId id, Direction way, bool pushed = false) {
        // Each strike may hand the motion on, so a step is a chain of tries.
        std::optional<Try> next = Try{id, way, pushed, false};
        while (next && !isOver()) next = tryOnce(*next);
    }

    /// Makes a new actor that stands on an empty tile, with no arrival.
    void stand(Species species, CellId cell) {
        const BodyId id = create(species, cell);
        state_.putOnTop(id, cell);
    }

    void drop(Species species, CellId cell) { arrive(create(species, cell), cell, std::nullopt, false); }

    void turn(BodyId id, int stepsClockwise) {
        Species& species = state_.bodies[id].species;
        species.variant = static_cast<std::uint8_t>((species.variant + stepsClockwise) & 3);
        noteDisturbance(species.kind, state_.bodies[id].cell);
        report(Event::Type::Turned, id);
    }

    void ignite(BodyId id) {
        setting_.burning.assign(1, id);
        resolveFires();
    }

    /// False if the world never comes to rest.
    bool settle() {
        setting_.loops.forget();
        fireBeams();
        for (unsigned tick = 1; tick <= kMaxTicks; ++tick) {
            if (isOver()) return true;
            const bool beganStill = setting_.queue.empty();
            changed_ = false;
            runTick();
            if (isOver() || (beganStill && !changed_)) return true;
            if (setting_.loops.hasSeen(state_, setting_.queue)) {
                sink_.explain("things would go round in a loop for ever");
                return false;
            }
            // The playtest shows a loop exactly once. A search need only find it, which a few samples do.
            if (Sink::kRecords || (tick >= 8 && std::has_single_bit(tick))) {
                setting_.loops.remember(state_, setting_.queue);
            }
        }
        sink_.explain("things would still be moving after 1,000 ticks");
        return false;
    }

private:
    static constexpr bool kHearsTouches = std::is_same_v<Sink, TouchSink>;

    struct Try {
        BodyId id;
        Direction way;
        bool pushed;
        bool bounced;
    };

    [[nodiscard]] int feetAbove(const Body& body, CellId target, Direction way) const {
        return board_[body.cell].shape.edge(way) + (2 * body.depth) - board_[target].shape.edge(opposite(way));
    }

    [[nodiscard]] bool liesOn(const Body& body, Surface surface) const {
        return body.depth == 0 && board_[body.cell].surface == surface;
    }

    [[nodiscard]] bool mayHeadFor(const Try& step, CellId target) const {
        const Body& body = state_.bodies[step.id];
        if (needsTrack(body.kind()) && (!liesOn(body, Surface::Track) || board_[target].surface != Surface::Track ||
                                        state_.heightOf(target) > 0)) {
            return false;
        }
        const bool uphill = board_[target].shape.middle() > board_[body.cell].shape.middle() + (2 * body.depth);
        return !uphill || body.kind() == Kind::Slinker || (body.kind() == Kind::BeachBall && step.pushed) ||
               (liesOn(body, Surface::Moving) && board_[body.cell].runs == step.way);
    }

    std::optional<Try> tryOnce(const Try& step) {
        const Body& body = state_.bodies[step.id];
        const bool hadHeading = body.heading.has_value();
        loseHeading(step.id);

        const CellId target = board_[body.cell].beside[indexOf(step.way)];
        touch(body.cell);
        if (target == kNowhere) return std::nullopt;
        touch(target);
        if (!mayHeadFor(step, target)) return std::nullopt;
        if (rise(body, target, step.way) > 0) {
            const BodyId struck = state_.spanning(target, feetAbove(body, target, step.way));
            return isBall(body.kind()) && struck != kNobody ? strike(step, struck) : std::nullopt;
        }
        if (state_.coverOf(target) != kNobody && body.kind() != Kind::Slinker && body.kind() != Kind::BowlingBall) {
            return std::nullopt;
        }

        changed_ = true;
        noteDisturbance(body.kind(), body.cell);
        report(Event::Type::Stepped, step.id, target);
        state_.remove(step.id);
        arrive(step.id, target, step.way, hadHeading);
        return std::nullopt;
    }

    std::optional<Try> strike(const Try& step, BodyId struck) {
        const Kind ball = state_.bodies[step.id].kind();
        const Species obstacle = state_.bodies[struck].species;
        if (obstacle.kind == Kind::Spring && obstacle.facing() == opposite(step.way) && !step.bounced) {
            report(Event::Type::Bounced, struck);
            return Try{step.id, opposite(step.way), false, true};
        }
        if (obstacle.kind == ball) {
            return state_.isTop(struck) ? std::optional(Try{struck, step.way, false, step.bounced}) : std::nullopt;
        }
        if (ball == Kind::BeachBall || isSturdy(obstacle.kind)) return std::nullopt;
        crush(step.id, struck);
        if (obstacle.kind == Kind::BeachBall) return Try{step.id, step.way, false, step.bounced};
        return std::nullopt;
    }

    void crush(BodyId ball, BodyId victim) {
        if (explodes(state_.bodies[victim].kind())) {
            destroy(ball, Event::Type::Crushed);
            ignite(victim);
        } else {
            destroy(victim, Event::Type::Crushed);
        }
    }

    /// `way` is empty for a ball that a tool drops.
    void arrive(BodyId id, CellId cell, std::optional<Direction> way, bool hadHeading) {
        const Body& body = state_.bodies[id];
        if (body.kind() == Kind::Slinker && state_.coverOf(cell) != kNobody && !collectCover(id, cell)) return;
        if (state_.tops[cell] != kNobody) loseHeading(state_.tops[cell]);
        state_.putOnTop(id, cell);
        if (body.kind() == Kind::BowlingBall) crushBeneath(id, !way);
        if (!body.inPlay() || isOver()) return;

        const bool teleported = liesOn(body, Surface::Teleport) && teleport(id);
        const Board::Cell& tile = board_[body.cell];
        if (liesOn(body, Surface::Moving)) {
            takeHeading(id, tile.runs);
        } else if (isBall(body.kind()) && body.depth == 0 && tile.shape.downhill) {
            takeHeading(id, *tile.shape.downhill);
        } else if (way && (isBall(body.kind()) || liesOn(body, Surface::Slippery) || (teleported && hadHeading))) {
            takeHeading(id, *way);
        }
    }

    /// False if it was the flag, which ends the level.
    bool collectCover(BodyId slinker, CellId cell) {
        const BodyId cover = state_.coverOf(cell);
        if (state_.bodies[cover].kind() == Kind::Flag) {
            state_.insert(slinker, cell, state_.solidHeightOf(cell));
            state_.status = Status::Won;
            return false;
        }
        ++state_.tools[state_.bodies[cover].species.variant];
        report(Event::Type::Collected, cover);
        state_.remove(cover);
        return true;
    }

    void crushBeneath(BodyId id, bool dropped) {
        const Body& ball = state_.bodies[id];
        while (ball.below != kNobody && !isOver()) {
            const Kind beneath = state_.bodies[ball.below].kind();
            if (dropped ? beneath == Kind::Anvil : isSturdy(beneath)) return;
            crush(id, ball.below);
        }
    }

    bool teleport(BodyId id) {
        const CellId entrance = state_.bodies[id].cell;
        CellId exit = board_[entrance].nextTeleport;
        for (; exit != entrance && state_.tops[exit] != kNobody; exit = board_[exit].nextTeleport) touch(exit);
        touch(exit);
        if (exit == entrance) return false;
        report(Event::Type::Teleported, id, exit);
        state_.remove(id);
        state_.putOnTop(id, exit);
        return true;
    }

    void takeHeading(BodyId id, Direction way) {
        state_.bodies[id].heading = way;
        setting_.queue.push_back(id);
    }

    /// Also gives up its try in this tick: only a try of its own could bring a heading back.
    void loseHeading(BodyId id) {
        if (!state_.bodies[id].heading) return;
        state_.bodies[id].heading.reset();
        std::erase(setting_.queue, id);
        std::ranges::replace(setting_.due, id, kNobody);
    }

    void runTick() {
        for (const CellId cell : board_.restlessTiles()) {
            const BodyId id = state_.tops[cell];
            if (id == kNobody || state_.bodies[id].depth > 0 || state_.bodies[id].heading) continue;
            const Board::Cell& tile = board_[cell];
            if (tile.canStart(state_.bodies[id].kind()))
                takeHeading(id,
                            tile.surface == Surface::Moving ? tile.runs : tile.shape.downhill.value_or(tile.runs));
        }
        setting_.due = setting_.queue;
        for (const BodyId id : setting_.due) {
            if (id == kNobody) continue;
            if (const auto way = state_.bodies[id].heading) tryStep(id, *way);
        }
        fireBeams();
    }

    void fireBeams() {
        const Roster& roster = setting_.roster;
        for (bool destroyed = true; destroyed; destroyed = resolveFires()) {
            sink_.endFrame(state_);
            if (isOver()) return;
            setting_.burning.clear();
            for (BodyId id = roster.first(Kind::Cannon); id != roster.end(Kind::Cannon); ++id) {
                if (!state_.bodies[id].inPlay()) continue;
                const BodyId hit =
                    traceBeam(board_, state_, state_.bodies[id], [this](const Beam& beam) { touchAlong(beam); });
                if (hit != kNobody) setting_.burning.push_back(hit);
            }
        }
    }

    void touchAlong(const Beam& beam) {
        if constexpr (kHearsTouches) {
            for (int y = std::min(beam.from.y, beam.to.y); y <= std::max(beam.from.y, beam.to.y); ++y) {
                for (int x = std::min(beam.from.x, beam.to.x); x <= std::max(beam.from.x, beam.to.x); ++x) {
                    if (board_.size().contains({x, y})) touch(board_.idOf({x, y}));
                }
            }
        }
    }

    /// Burns all that is on fire, and all that their blasts reach. A blast takes whole stacks, so the order
    /// cannot matter. True if anything was destroyed.
    bool resolveFires() {
        bool destroyed = false;
        while (!setting_.burning.empty()) {
            const BodyId id = setting_.burning.back();
            setting_.burning.pop_back();
            const Body body = state_.bodies[id];
            if (!body.inPlay() || isSturdy(body.kind())) continue;
            destroyed = true;
            destroy(id, explodes(body.kind()) ? Event::Type::Exploded : Event::Type::Burnt);
            if (explodes(body.kind())) spreadBlast(board_.pointOf(body.cell));
        }
        return destroyed;
    }

    void spreadBlast(Point centre) {
        for (int y = centre.y - 1; y <= centre.y + 1; ++y) {
            for (int x = centre.x - 1; x <= centre.x + 1; ++x) {
                if (!board_.size().contains({x, y})) continue;
                touch(board_.idOf({x, y}));
                for (BodyId id = state_.tops[board_.idOf({x, y})]; id != kNobody; id = state_.bodies[id].below) {
                    setting_.burning.push_back(id);
                }
            }
        }
    }

    void destroy(BodyId id, Event::Type how) {
        const Kind kind = state_.bodies[id].kind();
        const bool crushed = how == Event::Type::Crushed;
        changed_ = true;
        noteDisturbance(kind, state_.bodies[id].cell);
        report(how, id);
        loseHeading(id);
        state_.remove(id);
        if (kind == Kind::Slinker)
            sink_.explain(crushed ? "a bowling ball crushed a Slinker" : "a Slinker caught fire");
        if (kind == Kind::Flag) sink_.explain(crushed ? "a bowling ball crushed the flag" : "the flag caught fire");
        if (kind == Kind::Slinker || kind == Kind::Flag) state_.status = Status::Lost;
    }

    BodyId create(Species species, CellId cell) {
        // The roster holds a spare for every tool, so one is free.
        BodyId id = setting_.roster.first(species.kind);
        while (state_.bodies[id].inPlay()) ++id;
        state_.bodies[id].species = species;
        if constexpr (Sink::kRecords) sink_.event({Event::Type::Placed, id, topOf(cell), topOf(cell)});
        return id;
    }

    void noteDisturbance(Kind kind, CellId cell) {
        if (!setting_.startingPieces.empty() && (setting_.startingPieces[cell] >> indexOf(kind) & 1) != 0) {
            sink_.deed(makeDeed(DeedSort::Disturbance, indexOf(kind), cell));
        }
    }

    [[nodiscard]] Place topOf(CellId cell) const { return {board_.pointOf(cell), state_.solidHeightOf(cell)}; }

    void report(Event::Type type, BodyId id, CellId destination = kNowhere) {
        if constexpr (Sink::kRecords) {
            const Place here{board_.pointOf(state_.bodies[id].cell), state_.bodies[id].depth};
            sink_.event({type, id, here, destination == kNowhere ? here : topOf(destination)});
        }
    }

    Setting& setting_;
    const Board& board_;
    State& state_;
    Sink& sink_;
    bool changed_ = false;
};

}  // namespace tileproof::slinkers
