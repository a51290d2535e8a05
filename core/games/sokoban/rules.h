#pragma once

#include <string>
#include <vector>

#include "core/games/sokoban/floor.h"

namespace tileproof::sokoban {

// Move:  direction
// Deed:  walk: 1 | cell in reading order: 16 | direction: 2. Under the pieces grain, disturbance: 1 | 0 | cell | 0.
inline constexpr Deed kWalkDeed = 1U << 18U;
inline constexpr Deed kDisturbanceDeed = 1U << 19U;

/// Only a push wins, so a level whose boxes all start on goals has to be disturbed and restored.
class SokobanRules {
public:
    struct State {
        std::vector<Word> boxes;
        CellAddress player = kNoAddress;
        Status status = Status::Playing;
    };

    explicit SokobanRules(const Level& level);

    template <class Sink>
    State start(Sink& /*sink*/) const {
        return start_;
    }

    void listMoves(const State& state, std::vector<Move>& moves) const {
        for (Move way = 0; way < 4; ++way) {
            if (floor_[state.player].beside[way] != kNoAddress) moves.push_back(way);
        }
    }

    template <class Sink>
    bool apply(State& state, Move move, Sink& sink) const {
        const CellAddress from = state.player;
        const CellAddress to = floor_[from].beside[move];
        if (to == kNoAddress) {
            sink.explain("a wall is in the way");
            return false;
        }
        const bool pushes = hasBox(state.boxes.data(), to);
        if (pushes) {
            const CellAddress beyond = floor_[to].beside[move];
            if (beyond == kNoAddress || hasBox(state.boxes.data(), beyond)) {
                sink.explain("the box cannot be pushed that way");
                return false;
            }
            toggleBox(state.boxes.data(), to);
            toggleBox(state.boxes.data(), beyond);
            if (isSolved(state)) state.status = Status::Won;
            if constexpr (Sink::kRecords) sink.event(stepEvent(boxFigure(floor_[beyond].cell), to, beyond));
        }
        if (const auto deed = pushes ? deedOfPush(to, move) : deedOfWalk(from, move)) sink.deed(*deed);
        state.player = to;
        if constexpr (Sink::kRecords) sink.event(stepEvent(kPlayerFigure, from, to));
        sink.endFrame(state);
        return true;
    }

    [[nodiscard]] std::optional<Deed> deedOfPush(CellAddress box, Move move) const {
        if (grain_ != Grain::Pieces) return deedAt(box) | move;
        return hasBox(start_.boxes.data(), box) ? std::optional(kDisturbanceDeed | deedAt(box)) : std::nullopt;
    }
    [[nodiscard]] std::optional<Deed> deedOfWalk(CellAddress from, Move move) const {
        return grain_ == Grain::Steps ? std::optional(kWalkDeed | deedAt(from) | move) : std::nullopt;
    }

    [[nodiscard]] const Floor& floor() const { return floor_; }
    [[nodiscard]] Grain grain() const { return grain_; }
    /// Whether a box that is walled off from the player stands off its goal.
    [[nodiscard]] bool hasStrandedBoxOffGoal() const { return strandedOffGoal_; }

    [[nodiscard]] std::string moveText(const State& state, Move move) const;
    [[nodiscard]] Scene scene(const State& state) const;
    [[nodiscard]] Level position(const State& state) const;

private:
    static constexpr int kPlayerFigure = 0;

    [[nodiscard]] Deed deedAt(CellAddress address) const {
        return static_cast<Deed>(level_.size().indexOf(floor_[address].cell)) << 2U;
    }
    [[nodiscard]] int boxFigure(Point cell) const { return 1 + level_.size().indexOf(cell); }
    [[nodiscard]] Event stepEvent(int figure, CellAddress from, CellAddress to) const {
        return {Event::Type::Stepped, figure, {floor_[from].cell}, {floor_[to].cell}};
    }
    [[nodiscard]] bool isSolved(const State& state) const {
        return !strandedOffGoal_ && floor_.areAllOnGoals(state.boxes.data());
    }
    [[nodiscard]] std::vector<Actor> actorsOf(const State& state) const;

    Level level_;
    Grain grain_;
    Floor floor_;
    /// Boxes walled off from the player, which never move.
    std::vector<Actor> strandedBoxes_;
    bool strandedOffGoal_ = false;
    State start_;
};

}  // namespace tileproof::sokoban
