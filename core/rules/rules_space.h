#pragma once

#include <deque>
#include <stdexcept>

#include "core/grid/tile_map.h"
#include "core/rules/space.h"

namespace tileproof {

/// Ties a space to its game's rules, which alone turn a path into moves.
template <Rules R>
class RulesSpace : public Space {
public:
    using State = R::State;

    /// The rules are made from `level`. The space starts after the moves `played`, which must be accepted.
    template <std::derived_from<TileMap> Level>
    RulesSpace(const Level& level, std::span<const Move> played) : rules_(level), area_(level.size().area()) {
        SilentSink sink;
        start_ = rules_.start(sink);
        for (const Move move : played) rules_.apply(start_, move, sink);
    }

    [[nodiscard]] MemoryUse memoryUse() const override {
        constexpr std::size_t kBytesPerCell = 256;
        constexpr std::size_t kScratchStates = 16;
        constexpr std::size_t kAllocationOverhead = 64;
        const std::size_t state = sizeof(State) + stateHeapBytes() + kAllocationOverhead;
        return {sizeof(R) + (area_ * kBytesPerCell) + (kScratchStates * state) + extraBytes(), state};
    }

    [[nodiscard]] Status startStatus() override { return start_.status; }

    [[nodiscard]] std::vector<Positions> origins(Way way) override {
        return way == Way::Forward ? locate(start_) : std::vector<Positions>();
    }

    std::vector<PathStep> trace(std::span<const Move> moves) override {
        std::vector<PathStep> steps;
        State state = start_;
        for (const Move move : moves) {
            Positions at = locate(state).front();
            DeedSink sink;
            rules_.apply(state, move, sink);
            steps.push_back({std::move(at), std::move(sink.deeds)});
        }
        return steps;
    }

    std::vector<Move> retrace(std::span<const Waypoint> waypoints, const std::function<void()>& tick) override {
        std::vector<Move> moves;
        State state = start_;
        for (const Waypoint& waypoint : waypoints) {
            if (state.status == Status::Playing && !isAt(state, waypoint)) goOn(state, &waypoint, moves, tick);
        }
        if (state.status == Status::Playing) goOn(state, nullptr, moves, tick);
        return moves;
    }

protected:
    /// The position of a state in play. There are several only where mirror images tie.
    virtual std::vector<Positions> locate(const State& state) = 0;

    /// What a state holds outside itself.
    [[nodiscard]] virtual std::size_t stateHeapBytes() const { return keyWords() * sizeof(Word); }
    /// For a space whose tables may take more than a few words a cell.
    [[nodiscard]] virtual std::size_t extraBytes() const { return 0; }

    R& rules() { return rules_; }
    [[nodiscard]] const State& start() const { return start_; }

private:
    bool isAt(const State& state, const Waypoint& waypoint) {
        return std::ranges::any_of(locate(state), [&](const Positions& at) {
            return std::ranges::equal(at.key, std::span(waypoint.key, at.key.size())) &&
                   (at.mask & waypoint.mask) != 0;
        });
    }

    /// Tools are slow to try from every cell, and most often do the same from each.
    void goOn(State& state, const Waypoint* waypoint, std::vector<Move>& moves, const std::function<void()>& tick) {
        if (!walkOn(state, waypoint, false, moves, tick) && !walkOn(state, waypoint, true, moves, tick))
            throw std::logic_error("the solver found a path that the rules refuse");
    }

    std::vector<Move> choicesIn(const State& state, bool triesTools) {
        std::vector<Move> choices;
        if constexpr (requires { rules_.listWalks(state, choices); }) {
            if (!triesTools) {
                rules_.listWalks(state, choices);
                return choices;
            }
        }
        rules_.listMoves(state, choices);
        return choices;
    }

    /// A breadth-first search that stays within one key until it meets the waypoint or a win.
    bool walkOn(State& state, const Waypoint* waypoint, bool triesToolsEverywhere, std::vector<Move>& moves,
                const std::function<void()>& tick) {
        Positions seen = locate(state).front();
        std::deque<std::pair<State, std::vector<Move>>> open{{state, {}}};
        for (; !open.empty(); open.pop_front()) {
            const auto& [from, walked] = open.front();
            for (const Move move : choicesIn(from, triesToolsEverywhere || walked.empty())) {
                tick();
                State next = from;
                DeedSink sink;
                if (!rules_.apply(next, move, sink) || next.status == Status::Lost ||
                    !mode().restriction.allows(sink.deeds)) {
                    continue;
                }
                std::vector<Move> path = walked;
                path.push_back(move);
                if (next.status == Status::Won || (waypoint != nullptr && isAt(next, *waypoint))) {
                    moves.insert(moves.end(), path.begin(), path.end());
                    state = std::move(next);
                    return true;
                }
                const std::vector<Positions> images = locate(next);
                const auto at = std::ranges::find(images, seen.key, &Positions::key);
                if (at == images.end() || (at->mask & seen.mask) != 0) continue;
                seen.mask |= at->mask;
                open.emplace_back(std::move(next), std::move(path));
            }
        }
        return false;
    }

    R rules_;
    std::size_t area_;
    State start_;
};

}  // namespace tileproof
